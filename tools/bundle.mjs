import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transformFile } from '@swc/core';
import { build } from 'esbuild';
import { ROOT } from './workspace.mjs';

/**
 * esbuild drops the decorator metadata that Nest and TypeORM read, so swc compiles each file first.
 * @type {import('esbuild').Plugin}
 */
const swc = {
  name: 'swc',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const { code } = await transformFile(path, {
        sourceMaps: 'inline',
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
        },
      });
      return { contents: code, loader: 'js' };
    });
  },
};

/**
 * Bundles the workspace's own code. Packages stay in `node_modules`, unless the options say otherwise.
 * @param {import('esbuild').BuildOptions} options
 */
export function bundleForNode(options) {
  return build({
    absWorkingDir: ROOT,
    tsconfig: 'tsconfig.base.json',
    bundle: true,
    // So that a command loads only what it needs: `check` never loads the server.
    splitting: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
    format: 'esm',
    outExtension: { '.js': '.mjs' },
    sourcemap: true,
    logLevel: 'warning',
    ...options,
    plugins: [swc, ...(options.plugins ?? [])],
  });
}

/**
 * Loads a tool that is written in TypeScript.
 * @param {string} path From the root, without `.ts`.
 * @returns {Promise<{ run(args?: string[]): Promise<unknown> }>}
 */
export async function importTool(path) {
  // Inside node_modules, where the bundle finds its packages.
  const outdir = join(ROOT, 'node_modules/.cache/teneffus-tools', dirname(path));
  await bundleForNode({ entryPoints: [`${path}.ts`], outdir });
  return import(pathToFileURL(join(outdir, `${basename(path)}.mjs`)).href);
}
