// npm ignores the lock file of a tarball or a git URL. So the program carries its packages inside, at the tested versions.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../workspace.mjs';

/** Nest and TypeORM import these only for features that the server does not use. */
const NEVER_LOADED = [
  '@fastify/multipart',
  '@fastify/view',
  '@nestjs/microservices',
  '@nestjs/platform-express',
  '@nestjs/websockets',
  'class-transformer',
  'class-validator',
  'expo-sqlite',
];

const SWAGGER_UI = 'swagger-ui';
const SWAGGER_UI_FILES =
  /^(swagger-ui(\.css|-(bundle|standalone-preset)\.js(\.LICENSE\.txt)?)|favicon.*|LICENSE|NOTICE)$/;
const FIND_SWAGGER_UI = "require('swagger-ui-dist/absolute-path.js')()";

/**
 * Nest looks for Swagger UI's files among the installed packages. This points it at the copy beside the bundle.
 * @type {import('esbuild').Plugin}
 */
const swaggerUiBeside = {
  name: 'swagger-ui-beside',
  setup(bundler) {
    bundler.onLoad({ filter: /@nestjs.swagger.*swagger-ui\.js$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      if (!source.includes(FIND_SWAGGER_UI)) throw new Error('Nest now finds Swagger UI in another way');
      return { contents: source.replace(FIND_SWAGGER_UI, `import.meta.dirname + '/${SWAGGER_UI}'`) };
    });
  },
};

/**
 * @param {string[]} installed The packages that stay outside, because they load files from their own folders.
 * @returns {import('esbuild').BuildOptions}
 */
export function inlinePackages(installed) {
  return {
    packages: 'bundle',
    external: [...installed, ...NEVER_LOADED],
    // Nest and TypeORM read the names of classes, which bundling changes where two are alike.
    keepNames: true,
    plugins: [swaggerUiBeside],
    // CommonJS packages need a `require` for Node's own modules.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  };
}

/** @param {string} outdir */
export function copySwaggerUi(outdir) {
  const from = join(ROOT, 'node_modules', 'swagger-ui-dist');
  const filter = (/** @type {string} */ path) => path === from || SWAGGER_UI_FILES.test(path.slice(from.length + 1));
  cpSync(from, join(outdir, SWAGGER_UI), { recursive: true, filter });
}
