// Fetches Cypress's binary if it is missing, and runs its suite against the built program on a throwaway database.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { commandOf, freePort, ROOT, runNode } from './workspace.mjs';

// An empty value overrules the one in .npmrc that skips the download.
runNode([commandOf('cypress'), 'install'], { CYPRESS_INSTALL_BINARY: '', npm_config_cypress_install_binary: '' });

const port = await freePort();
const dataDir = mkdtempSync(join(tmpdir(), 'teneffus-cypress-'));
const admin = { ADMIN_USERNAME: 'yonetici', ADMIN_PASSWORD: 'zil-caldi-2468' };
const env = { ...admin, HOST: '127.0.0.1', PORT: port, DATA_DIR: dataDir };
const server = spawn(process.execPath, ['dist/api/teneffus.mjs', 'serve'], {
  cwd: ROOT,
  env,
  stdio: ['ignore', 'pipe', 'inherit'],
});
const stopped = once(server, 'exit');

try {
  // Its first output is the log line that says it is listening.
  await Promise.race([once(server.stdout, 'data'), stopped]);
  const args = ['run', '--project', 'apps/e2e/cypress', '--config', `baseUrl=http://127.0.0.1:${port}`];
  const cypress = spawn(process.execPath, [commandOf('cypress'), ...args], { cwd: ROOT, stdio: 'inherit' });
  [process.exitCode] = await once(cypress, 'exit');
} finally {
  server.kill();
  await stopped;
  rmSync(dataDir, { recursive: true });
}
