// The player's development server takes PORT, and passes the console and the API on to theirs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { commandOf, freePort, installIfNeeded, ROOT } from './workspace.mjs';

const QUIET_MS = 200;
const SERVER_SOURCES = ['apps/api', 'libs/contracts', 'libs/engine', 'libs/games', 'libs/questions'];

installIfNeeded();

const port = process.env['PORT'] ?? '4321';
const host = process.env['HOST'] ?? 'localhost';
const ports = { DEV_API_PORT: await freePort(), DEV_CONSOLE_PORT: await freePort() };

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
function start(args, env = {}) {
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, ...ports, ...env },
  });
  return { child, ended: once(child, 'exit') };
}

/** @type {ReturnType<typeof start> | undefined} */
let api;

async function restartApi() {
  api?.child.kill();
  await api?.ended;
  const [status] = await start(['tools/build-api.mjs', '--source-maps']).ended;
  if (status !== 0) return;
  const settings = {
    PORT: ports.DEV_API_PORT,
    HOST: '127.0.0.1',
    BASE_PATH: '',
    PUBLIC_URL: `http://localhost:${port}`,
  };
  api = start(['dist/api/teneffus.mjs', 'serve'], settings);
}

let restarts = restartApi();
/** @type {NodeJS.Timeout | undefined} */
let pending;
const watchers = SERVER_SOURCES.map((folder) =>
  watch(join(ROOT, folder), { recursive: true }, (_, file) => {
    if (file?.endsWith('.spec.ts')) return;
    clearTimeout(pending);
    pending = setTimeout(() => (restarts = restarts.then(restartApi)), QUIET_MS);
  }),
);

const apps = [
  start([commandOf('nx'), 'run', 'console:serve', '--host=127.0.0.1', `--port=${ports.DEV_CONSOLE_PORT}`]),
  start([commandOf('nx'), 'run', 'player:serve', `--host=${host}`, `--port=${port}`]),
];

await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM'), ...apps.map(({ ended }) => ended)]);
clearTimeout(pending);
for (const watcher of watchers) watcher.close();
await restarts;
for (const program of [...apps, api]) program?.child.kill();
