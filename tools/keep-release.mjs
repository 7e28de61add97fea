// Keeps a backup and a database of this version, for every later version's tests to open. See docs/development.md.
import { importTool } from './bundle.mjs';

await (await importTool('tools/release/fixtures')).run();
