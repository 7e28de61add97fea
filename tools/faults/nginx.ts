import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../workspace.mjs';

const TEMP_PATHS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** Debian's nginx on loopback, with the shipped configuration. Only its addresses and folders are changed. */
export class Nginx {
  private constructor(
    readonly port: string,
    private readonly master: ChildProcess,
  ) {}

  static async before(nodePorts: string[], folder: string): Promise<Nginx> {
    const port = await freePort();
    const configuration = readFileSync('deploy/nginx.conf', 'utf8')
      .replace(/node-(\d):4321/g, (_, node: string) => `127.0.0.1:${nodePorts[Number(node) - 1]}`)
      .replace('listen 4321', `listen 127.0.0.1:${port}`)
      .replace('http {', `http { ${TEMP_PATHS.map((name) => `${name}_temp_path ${name};`).join(' ')}`);
    mkdirSync(folder);
    writeFileSync(join(folder, 'nginx.conf'), configuration);

    const options = ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log', '-g', 'daemon off; pid nginx.pid;'];
    const env = { PATH: `${process.env['PATH']}:/usr/sbin` };
    const master = spawn('nginx', options, { env, stdio: 'inherit' });
    await once(master, 'spawn').catch(() => Promise.reject(new Error("Install Debian's nginx package")));
    process.once('exit', () => master.kill());

    while (!(await fetch(`http://127.0.0.1:${port}/api/health`).catch(() => null))) {
      if (master.exitCode !== null) throw new Error('nginx did not start');
      await sleep(50);
    }
    return new Nginx(port, master);
  }

  async stop(): Promise<void> {
    if (this.master.kill()) await once(this.master, 'exit');
  }
}
