import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandOf, installIfNeeded, ROOT, runNode } from './workspace.mjs';

const STAMP = join(ROOT, 'dist', 'built-from');
const BUILD_FILES = [
  'apps',
  'libs',
  'tools',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'dist/api',
  'dist/player',
  'dist/console',
];

/**
 * @param {string} path
 * @returns {string[]}
 */
function describeFiles(path) {
  if (!existsSync(path)) return [];
  const stats = statSync(path);
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path).flatMap((name) => describeFiles(join(path, name)));
}

/** Changes when a source or a built file does. Nx would know too, but takes seconds to say so. */
function fingerprint() {
  const files = BUILD_FILES.flatMap((path) => describeFiles(join(ROOT, path)));
  return createHash('sha256').update(files.join('\n')).digest('hex');
}

/** @param {NodeJS.WriteStream} [output] */
export function buildIfNeeded(output = process.stdout) {
  installIfNeeded();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint()) return;
  output.write('Building Teneffüs.\n');
  runNode([commandOf('nx'), 'run-many', '-t', 'build'], {}, output);
  writeFileSync(STAMP, fingerprint());
}
