// Installs the last commit in each way that docs/install.md gives, into an empty folder, and plays it. Needs Linux.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installIfNeeded, ROOT } from './workspace.mjs';

const PLAY = [process.execPath, join(ROOT, 'tools/package/play-installed.mjs')];
const QUIET = ['--no-audit', '--no-fund', '--loglevel=error'];
/** Runs what follows in a network namespace that has only loopback. */
const OFFLINE = ['unshare', '--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

installIfNeeded();
const scratch = mkdtempSync(join(tmpdir(), 'teneffus-install-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

// As in a user's terminal: `npm run` adds this checkout's settings, and its tools to the path.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name)));
env['PATH'] = env['PATH']?.replace(/[^:]*node_modules[^:]*:/g, '');

/**
 * Returns the last line that the command prints.
 * @param {string} cwd
 * @param {string[]} words
 */
function run(cwd, [command = '', ...args]) {
  const printed = execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  return printed.trim().split('\n').at(-1) ?? '';
}

/** @param {string} name */
function emptyFolder(name) {
  const folder = join(scratch, `Öğretmen Işıl'ın ${name}`);
  mkdirSync(folder);
  return folder;
}

/** @param {string[]} command Makes a file in a fresh clone, and prints its name. */
function make(command) {
  const clone = join(scratch, 'clone');
  if (!existsSync(clone)) run(scratch, ['git', 'clone', '--quiet', '-c', 'advice.detachedHead=false', ROOT, clone]);
  const file = join(clone, run(clone, command));
  console.log(`  ${command.join(' ')}: ${(statSync(file).size / 1e6).toFixed(1)} MB`);
  return file;
}

/**
 * @param {string} folder
 * @param {string} source
 */
function installAndPlay(folder, source) {
  run(folder, ['npm', 'install', '--prefix', '.', ...QUIET, source]);
  const installed = readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(installed, ['@electric-sql', 'teneffus']);
  run(folder, [...PLAY, join(folder, 'node_modules/.bin/teneffus'), 'serve']);
}

/** @type {Record<string, () => void>} */
const checks = {
  tarball() {
    const tarball = make(['npm', 'pack', '--loglevel=error']);
    installAndPlay(emptyFolder('paketi'), tarball);
    const prefix = emptyFolder('programları');
    run(prefix, ['npm', 'install', '--global', '--prefix', prefix, ...QUIET, tarball]);
    run(emptyFolder('evi'), [...PLAY, join(prefix, 'bin/teneffus'), 'serve']);
  },

  zip() {
    const [folder, elsewhere] = [emptyFolder('belleği'), emptyFolder('masaüstü')];
    run(folder, ['unzip', '-q', make(['npm', 'run', '-s', 'portable'])]);
    const canCutNetwork = spawnSync('env', [...OFFLINE, 'true']).status === 0;
    console.log(canCutNetwork ? '  With no network.' : '  With the network on: no network namespace can be made here.');
    run(elsewhere, [...(canCutNetwork ? OFFLINE : []), ...PLAY, join(folder, 'teneffus/start-linux.sh')]);
    assert.ok(existsSync(join(folder, 'teneffus/data/postgres')), 'The data is not beside the scripts');
    assert.deepEqual(readdirSync(elsewhere), []);
  },

  git() {
    installAndPlay(emptyFolder('deposu'), `git+${pathToFileURL(ROOT).href}#${run(ROOT, ['git', 'rev-parse', 'HEAD'])}`);
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(checks, name));
if (unknown !== undefined) {
  console.error(`There is no check "${unknown}". There are: ${Object.keys(checks).join(', ')}.`);
  process.exit(1);
}
for (const [name, check] of Object.entries(checks)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(name);
  check();
  console.log('  --help, --version, the word game, the console and the API reference work.');
}
