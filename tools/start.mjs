import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildIfNeeded } from './build-if-needed.mjs';
import { ROOT } from './workspace.mjs';

const PROGRAM = join(ROOT, 'dist', 'api', 'teneffus.mjs');

buildIfNeeded();

// In this process, so that a signal reaches the server itself.
process.argv.splice(1, 1, PROGRAM, 'serve');
await import(pathToFileURL(PROGRAM).href);
