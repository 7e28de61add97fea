// Folds the compiled `apps/player/src/one-file` into one page, which the console fills with a game's contents.
// It runs after the player's build, which empties the folder that the page is served from.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../workspace.mjs';

const COMPILED = join(ROOT, 'dist', 'one-file');
/** Not `.html`, into which a school's filtering proxy may write scripts of its own. */
const TEMPLATE = join(ROOT, 'dist', 'player', 'one-file', 'template.txt');

/**
 * A compiled entry with all that it imports. Lazy chunks are still run only when a game asks for them.
 * @param {string} entry
 */
async function bundled(entry) {
  const { outputFiles } = await build({
    entryPoints: [join(COMPILED, entry)],
    bundle: true,
    write: false,
    minify: true,
    format: 'iife',
    target: ['chrome109', 'firefox115'],
    loader: { '.woff2': 'dataurl' },
    logLevel: 'error',
  });
  return outputFiles.map(({ text }) => text).join('');
}

/**
 * Fails the build on a text that the HTML parser would not leave whole.
 * @param {string} text
 */
function inlined(text) {
  const tag = /<\/?(script|style)[\s/>]/i.exec(text);
  if (tag) throw new Error(`This cannot be inlined: ${text.slice(Math.max(0, tag.index - 40), tag.index + 40)}`);
  return text;
}

const logo = `data:image/svg+xml;base64,${readFileSync(join(ROOT, 'libs/ui/src/assets/logo.svg'), 'base64')}`;
const script = inlined((await bundled('main.js')).replaceAll('"logo.svg"', `"${logo}"`));
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  "style-src 'unsafe-inline'",
  'img-src data:',
  'font-src data:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

// Angular lists only the packages that give scripts.
const licences = [
  join(COMPILED, '3rdpartylicenses.txt'),
  join(ROOT, 'node_modules/@fontsource-variable/nunito/LICENSE'),
]
  .map((path) => readFileSync(path, 'utf8'))
  .join('\n');

const page = `<!doctype html>
<html lang="tr">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Teneffüs</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#0b1038">
<meta name="google" content="notranslate">
<link rel="icon" type="image/svg+xml" href="${logo}">
<style>${inlined(await bundled('styles.css'))}</style>
</head>
<body>
<tf-root><img class="splash" src="${logo}" alt="Teneffüs"></tf-root>
<noscript><p>Bu dosyayı Chrome ya da Firefox ile açın.</p><p lang="en">Open this file in Chrome or Firefox.</p></noscript>
<script type="application/json" id="contents">__CONTENTS_1__</script>
<script>${script}</script>
<script type="text/plain" id="licences">${inlined(licences)}</script>
</body>
</html>
`;

mkdirSync(dirname(TEMPLATE), { recursive: true });
writeFileSync(TEMPLATE, page);
