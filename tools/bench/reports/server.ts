import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { freePort } from '../../workspace.mjs';

const ADMIN = { username: 'bench', password: randomUUID() };

/** Runs `teneffus serve` for as long as `use` takes. `get` asks as the admin. */
export async function withServer<Result>(
  build: string,
  environment: Record<string, string>,
  use: (get: (path: string) => Promise<string>) => Promise<Result>,
): Promise<Result> {
  const port = await freePort();
  const settings = { HOST: '127.0.0.1', PORT: port, ADMIN_USERNAME: ADMIN.username, ADMIN_PASSWORD: ADMIN.password };
  // Nothing is inherited, so that a DATABASE_URL in the shell cannot point it at a real school.
  const server = spawn(process.execPath, [join(build, 'teneffus.mjs'), 'serve'], {
    env: { ...settings, ...environment },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    await new Promise((resolve, reject) => {
      server.stdout.on('data', (chunk) => String(chunk).includes('is running') && resolve(null));
      server.on('exit', () => reject(new Error('The server did not start')));
    });
    const api = `http://127.0.0.1:${port}/api/v1/`;
    const session = await fetch(`${api}session`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(ADMIN),
    });
    const cookie = session.headers
      .getSetCookie()
      .map((header) => header.split(';')[0])
      .join('; ');
    return await use(async (path) => {
      const response = await fetch(api + path, { headers: { cookie } });
      if (!response.ok) throw new Error(`GET ${path}: ${response.status} ${await response.text()}`);
      return response.text();
    });
  } finally {
    server.kill();
    await exited;
  }
}
