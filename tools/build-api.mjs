import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bundleForNode } from './bundle.mjs';
import { ROOT } from './workspace.mjs';

const { values } = parseArgs({ options: { out: { type: 'string', default: join(ROOT, 'dist', 'api') } } });
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

rmSync(values.out, { recursive: true, force: true });
await bundleForNode({
  entryPoints: { teneffus: 'apps/api/src/main.ts' },
  outdir: values.out,
  define: { TENEFFUS_VERSION: JSON.stringify(version) },
});
chmodSync(join(values.out, 'teneffus.mjs'), 0o755);
