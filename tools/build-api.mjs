import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bundleForNode } from './bundle.mjs';
import { copySwaggerUi, inlinePackages } from './package/inline-packages.mjs';
import { licencesOf } from './package/licences.mjs';
import { ROOT } from './workspace.mjs';

const { values } = parseArgs({
  options: {
    out: { type: 'string', default: join(ROOT, 'dist', 'api') },
    'source-maps': { type: 'boolean', default: false },
  },
});
const { version, dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

rmSync(values.out, { recursive: true, force: true });
const { metafile } = await bundleForNode({
  ...inlinePackages(Object.keys(dependencies)),
  entryPoints: { teneffus: 'apps/api/src/main.ts' },
  outdir: values.out,
  define: { TENEFFUS_VERSION: JSON.stringify(version) },
  // Node reads them at each start and keeps them in memory. The bundle is not minified, so a trace reads well without.
  sourcemap: values['source-maps'],
  metafile: true,
});
if (!metafile) throw new Error('esbuild did not say what it bundled');
writeFileSync(join(values.out, '3rdpartylicenses.txt'), licencesOf(metafile));
copySwaggerUi(values.out);
chmodSync(join(values.out, 'teneffus.mjs'), 0o755);
