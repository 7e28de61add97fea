// Runs before anything is installed, so it imports only from Node.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

/**
 * Runs a script under this Node, and ends this process if it fails.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @param {NodeJS.WriteStream} [output]
 */
export function runNode(args, env = {}, output = process.stdout) {
  const { status } = spawnSync(process.execPath, args, {
    cwd: ROOT,
    stdio: ['inherit', output, 'inherit'],
    env: { ...process.env, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * The script behind a package's command. Running it under Node avoids the shell that Windows needs for `.cmd` files.
 * @param {string} name
 */
export function commandOf(name) {
  const folder = join(ROOT, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[name]);
}

export function installIfNeeded() {
  if (isInstalled()) return;
  const npm = process.env['npm_execpath'];
  if (!npm) {
    console.error('The packages are not installed. Run `npm ci` first.');
    process.exit(1);
  }
  // Standard output is left to the command, which may print JSON there.
  console.error('Installing packages. This takes a few minutes, once.');
  const args = [npm, 'ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  // npm hands its flags down to scripts, and those of `npm pack --dry-run` or `npm install -g` are not meant for this.
  args.push('--no-dry-run', '--no-global');
  runNode(args, { CYPRESS_INSTALL_BINARY: '0' }, process.stderr);
}

/** npm writes its own copy of the lock file when an install has run to its end. */
function isInstalled() {
  const installedLock = join(ROOT, 'node_modules', '.package-lock.json');
  if (!existsSync(installedLock)) return false;
  const installed = packagesIn(installedLock);
  return Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return String(port);
}
