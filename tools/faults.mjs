// Each of these puts the real server through one kind of trouble. See docs/development.md.
import { installIfNeeded } from './workspace.mjs';

const TRIALS = ['live', 'kills', 'outages', 'moves'];

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !TRIALS.includes(name));
if (unknown !== undefined) {
  console.error(`There is no fault test "${unknown}". There are: ${TRIALS.join(', ')}.`);
  process.exit(1);
}

installIfNeeded();
const { importTool } = await import('./bundle.mjs');
for (const name of chosen.length > 0 ? chosen : TRIALS) await (await importTool(`tools/faults/${name}`)).run();
