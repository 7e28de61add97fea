// Plays a live room while its server, its database and its network fail. See docs/live-server.md.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installIfNeeded, ROOT } from './workspace.mjs';

installIfNeeded();
const { bundleForNode } = await import('./bundle.mjs');

// Inside node_modules, where the bundle finds its packages.
const outdir = join(ROOT, 'node_modules/.cache/teneffus-faults');
await bundleForNode({ entryPoints: ['tools/faults/live.ts'], outdir });
const { run } = await import(pathToFileURL(join(outdir, 'live.mjs')).href);
await run();
