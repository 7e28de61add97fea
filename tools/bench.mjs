// Each file in tools/bench is one benchmark. It exports `run(args)`, which returns its figures.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { installIfNeeded, ROOT } from './workspace.mjs';

installIfNeeded();
const { importTool } = await import('./bundle.mjs');

const known = readdirSync(join(ROOT, 'tools/bench')).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);
const asJson = process.argv.includes('--json');
const args = process.argv.slice(2).filter((arg) => arg !== '--json');
const name = args[0]?.startsWith('-') ? undefined : args.shift();
if (name !== undefined && !known.includes(name)) {
  console.error(`There is no benchmark "${name}". There are: ${known.join(', ')}.`);
  process.exit(1);
}

/** @type {Record<string, unknown>} */
const results = {};
for (const each of name ? [name] : known) {
  const { run } = await importTool(`tools/bench/${each}`);
  results[each] = await run(args);
  if (asJson) continue;
  console.log(each);
  console.table(results[each]);
}
if (asJson) console.log(JSON.stringify(name ? results[name] : results));
