// An upgrade replaces this folder, so the school's data and settings are kept in the one above.
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';

const HOME = join(import.meta.dirname, '..');
const SETTINGS = join(HOME, 'settings.txt');
const { env, argv } = process;

function readSettings() {
  if (existsSync(SETTINGS)) {
    // Notepad may put a byte order mark first, which this decoder drops.
    return parseEnv(new TextDecoder().decode(readFileSync(SETTINGS)));
  }
  // The zip holds none, so that unzipping it over an older version overwrites nothing of the school's.
  try {
    copyFileSync(join(import.meta.dirname, 'settings-example.txt'), SETTINGS);
  } catch {
    // A folder that cannot be written to still serves, with DATA_DIR set to another.
  }
  return {};
}

// The working directory stays the user's, for `backup FILE`. So these folders are made absolute.
const settings = readSettings();
settings['DATA_DIR'] ||= 'data';
for (const [name, value] of Object.entries(settings)) {
  if (value && !env[name]) env[name] = name.endsWith('_DIR') ? resolve(HOME, value) : value;
}

if (argv.length === 2) argv.push('serve');
if (argv.slice(2).join(' ') === 'serve' && !env['DATABASE_URL'] && !existsSync(env['DATA_DIR'] ?? '')) {
  console.log(`Yeni ve boş bir okul açılıyor. Eski verileriniz varsa README.txt içindeki "Güncelleme" bölümüne bakın.
Starting a new, empty school. If you have data from before, see "Upgrading" in README.txt.
  ${env['DATA_DIR']}
`);
}

// In this process, so that a signal reaches the server itself.
await import(new URL('dist/api/teneffus.mjs', import.meta.url).href);
