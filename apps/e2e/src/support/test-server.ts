import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const SCHOOL_HOST = 'okul.test';
export const ADMIN = { username: 'yonetici', password: 'zil-caldi-2468' };
export const WITH_ADMIN = { ADMIN_USERNAME: ADMIN.username, ADMIN_PASSWORD: ADMIN.password };

const PROGRAM = join(__dirname, '../../../../dist/api/teneffus.mjs');
/** Most servers here end before optimising the embedded database would pay. */
const OPTIMISE_LATE = '--wasm-tiering-budget=100000000';
const { TEST_LAG_MS } = process.env;
const NODE_FLAGS = [OPTIMISE_LATE, ...(TEST_LAG_MS ? ['--import', join(__dirname, 'lag.mjs')] : [])];

/** The built program, on a free loopback port and a throwaway data folder. */
export class TestServer {
  /** All that the program has printed. */
  output = '';
  private child?: ChildProcess;
  readonly dataDir = mkdtempSync(join(tmpdir(), 'teneffus-e2e-'));

  private constructor(
    private readonly port: number,
    private readonly settings: Record<string, string>,
  ) {}

  static async start(settings: Record<string, string> = {}): Promise<TestServer> {
    const server = new TestServer(await freePort(), settings);
    const startedOnce = process.env['TEST_STARTED_DATA_DIR'];
    // A test of the first start names no admin. The others need not wait for a database to be made.
    if (startedOnce && settings['ADMIN_USERNAME']) cpSync(startedOnce, server.dataDir, { recursive: true });
    await server.launch();
    return server;
  }

  /** For the browser, with a closing slash. */
  get url(): string {
    return `http://${SCHOOL_HOST}:${this.port}${this.settings['BASE_PATH'] ?? ''}/`;
  }

  /** The same for Node, which does not know the made-up host. */
  get loopbackUrl(): string {
    return this.url.replace(SCHOOL_HOST, '127.0.0.1');
  }

  async launch(): Promise<void> {
    const env = { PATH: process.env['PATH'], HOST: '127.0.0.1', PORT: String(this.port), DATA_DIR: this.dataDir };
    const child = spawn(process.execPath, [...NODE_FLAGS, PROGRAM, 'serve'], {
      env: { ...env, TEST_LAG_MS, ...this.settings },
    });
    this.child = child;
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (this.output += String(chunk)));

    while (!(await this.isHealthy())) {
      if (!isRunning(child)) throw new Error(`The server did not start:\n${this.output}`);
      await sleep(150);
    }
  }

  /** Another of the program's commands, on this server's data. Gives what it printed. */
  run(...args: string[]): string {
    const env = { DATA_DIR: this.dataDir };
    return execFileSync(process.execPath, [PROGRAM, ...args], { env, encoding: 'utf8' }).trim();
  }

  /** As a power cut would, unless it is given a gentler signal. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    if (!this.child || !isRunning(this.child)) return;
    this.child.kill(signal);
    await once(this.child, 'exit');
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  private isHealthy(): Promise<boolean> {
    return fetch(`${this.loopbackUrl}api/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  }
}

function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
