// Makes a zip that needs only Node. Its start scripts and read-me are in tools/package/portable.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { buildIfNeeded } from './build-if-needed.mjs';
import { ROOT } from './workspace.mjs';

const FROM_CHECKOUT = ['dist/api', 'dist/console', 'dist/player', 'deploy', 'docs'];
const UNUSED_IN_PACKAGES = [
  /\.(map|[cm]?ts|bare|c|h)$/,
  /\/prebuilds\/(?!win32-|linux-)/,
  // Postgres's extensions, and the CommonJS copy of the database's code.
  /\/pglite\/dist\/(contrib\/|.*\.(tar\.gz|cjs)$)/,
];
const UNIX = 3;

buildIfNeeded(process.stderr);
const { zipSync } = await import('fflate');

const readJson = (/** @type {string} */ file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));
const { name, version, engines } = readJson('package.json');

/**
 * Links are left out: Windows cannot unzip them.
 * @param {string} folder From the root, with forward slashes, as are the results.
 * @returns {string[]}
 */
function filesIn(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : filesIn(path);
    return entry.isFile() ? [path] : [];
  });
}

function packageFiles() {
  return Object.entries(readJson('package-lock.json').packages)
    .filter(([path, { dev, devOptional }]) => path !== '' && !dev && !devOptional)
    .flatMap(([path]) => filesIn(path))
    .filter((path) => !UNUSED_IN_PACKAGES.some((pattern) => pattern.test(path)));
}

/** @param {string} path */
function readForWindowsToo(path) {
  const text = readFileSync(join(ROOT, path), 'utf8');
  // Without the mark, an older Notepad garbles Turkish letters. A console would print it.
  const mark = /(README|settings-example)\.txt$/.test(path) ? '\uFEFF' : '';
  return Buffer.from(/\.(cmd|txt)$/.test(path) ? mark + text.replace(/\r?\n/g, '\r\n') : text);
}

/** @type {import('fflate').Zippable} */
const entries = {};
/**
 * @param {string} path
 * @param {Uint8Array} content
 */
function add(path, content) {
  const mode = path.endsWith('.sh') ? 0o100755 : 0o100644;
  entries[`${name}/${path}`] = [content, { os: UNIX, attrs: mode * 2 ** 16 }];
}

const templates = 'tools/package/portable';
for (const path of filesIn(templates)) add(path.slice(templates.length + 1), readForWindowsToo(path));
const built = FROM_CHECKOUT.flatMap(filesIn).filter((path) => !path.endsWith('.map'));
for (const path of ['README.md', ...built, ...packageFiles()]) add(`app/${path}`, readFileSync(join(ROOT, path)));
add('app/package.json', Buffer.from(JSON.stringify({ name, version, engines }, null, 2)));

const zip = join(ROOT, 'dist', `${name}-${version}-portable.zip`);
writeFileSync(zip, zipSync(entries, { level: 9 }));
console.log(relative(process.cwd(), zip));
