import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { freePort } from '../workspace.mjs';

/** Every server that this process starts has this admin. */
export const ADMIN = { username: 'bench', password: randomUUID() };

const LOG_LINES_KEPT = 200;
let builtServer: string | undefined;

/** Builds today's source once for this process. Inside node_modules, where the build finds its packages. */
function serverScript(): string {
  if (builtServer) return builtServer;
  mkdirSync('node_modules/.cache', { recursive: true });
  const folder = mkdtempSync(resolve('node_modules/.cache/teneffus-server-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  execFileSync(process.execPath, ['tools/build-api.mjs', '--out', join(folder, 'api')]);
  return (builtServer = join(folder, 'api', 'teneffus.mjs'));
}

/** Runs another of the program's commands to its end, and throws if it fails. Gives what it printed. */
export function runCommand(args: string[], settings: { DATA_DIR: string } & Record<string, string>): string {
  return execFileSync(process.execPath, [serverScript(), ...args], { env: settings, encoding: 'utf8' });
}

export interface Launch {
  /** After `serve`. */
  flags?: string[];
  /** Left out, a free one. */
  port?: string;
  /** A script that Node loads before the server, and that `child.send` reaches. */
  preload?: string;
}

/** `teneffus serve` as a child process on loopback. */
export class ServerProcess {
  /** Its latest lines, over all of its starts. */
  readonly log: string[] = [];
  private running?: ChildProcess;

  private constructor(
    private readonly settings: Record<string, string>,
    readonly port: string,
    private readonly launch: Launch,
  ) {}

  /** The settings must name a `DATA_DIR`, also beside a `DATABASE_URL`: the default one may be a real school's. */
  static async launch(
    settings: { DATA_DIR: string } & Record<string, string>,
    launch: Launch = {},
  ): Promise<ServerProcess> {
    const server = new ServerProcess(settings, launch.port ?? (await freePort()), launch);
    await server.start();
    return server;
  }

  /** With the base path, and no closing slash. */
  get url(): string {
    return `http://127.0.0.1:${this.port}${this.settings['BASE_PATH'] ?? ''}`;
  }

  get child(): ChildProcess {
    if (!this.running) throw new Error(`The server is not running. Its last words:\n${this.log.slice(-20).join('\n')}`);
    return this.running;
  }

  /** Again, after `kill` or `stop`: on the same port, with the same settings. */
  async start(): Promise<void> {
    const own = { HOST: '127.0.0.1', PORT: this.port, ADMIN_USERNAME: ADMIN.username, ADMIN_PASSWORD: ADMIN.password };
    const { preload, flags = [] } = this.launch;
    const nodeFlags = preload ? ['--import', resolve(preload)] : [];
    // Nothing is inherited, so that a DATABASE_URL in the shell cannot point it at a real school.
    const child = spawn(process.execPath, [...nodeFlags, serverScript(), 'serve', ...flags], {
      env: { ...own, ...this.settings },
      stdio: ['ignore', 'pipe', 'inherit', preload ? 'ipc' : 'ignore'],
    });
    this.running = child;
    const killWithUs = () => child.kill('SIGKILL');
    process.once('exit', killWithUs);

    await new Promise<void>((started, failed) => {
      child.once('exit', () => {
        process.off('exit', killWithUs);
        this.running = undefined;
        failed(new Error(`The server did not start:\n${this.log.slice(-20).join('\n')}`));
      });
      if (!child.stdout) return;
      createInterface(child.stdout).on('line', (line) => {
        if (this.log.push(line) > LOG_LINES_KEPT) this.log.shift();
        if (line.includes('is running')) started();
      });
    });
  }

  /** With no chance to save or say anything. */
  kill(): Promise<void> {
    return this.end('SIGKILL');
  }

  stop(): Promise<void> {
    return this.end('SIGTERM');
  }

  private async end(signal: NodeJS.Signals): Promise<void> {
    if (this.running?.kill(signal)) await once(this.running, 'exit');
  }
}
