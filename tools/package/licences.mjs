import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../workspace.mjs';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/**
 * The licence of every package that a bundle has code from.
 * @param {import('esbuild').Metafile} metafile
 */
export function licencesOf({ inputs }) {
  const folders = new Set(Object.keys(inputs).flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  return [...folders]
    .sort()
    .map((folder) => describe(join(ROOT, folder)))
    .join(`\n${'-'.repeat(80)}\n`);
}

/** @param {string} folder */
function describe(folder) {
  const read = (/** @type {string} */ file) => readFileSync(join(folder, file), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(folder, { withFileTypes: true }).filter((file) => file.isFile());
  const texts = files.filter((file) => LICENCE_FILE.test(file.name)).map((file) => read(file.name));
  // Some packages give their licence only at the end of their read-me.
  const readMe = files.find((file) => /^readme/i.test(file.name));
  if (texts.length === 0 && readMe) texts.push(/^#+ Licen[cs]e[^]*/im.exec(read(readMe.name))?.[0] ?? '');
  return [`Package: ${name} ${version}\nLicense: ${license}\n`, ...texts].join('\n');
}
