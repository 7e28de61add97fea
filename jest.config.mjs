import { readFileSync } from 'node:fs';

const { paths } = JSON.parse(readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8')).compilerOptions;
const moduleNameMapper = Object.fromEntries(
  Object.entries(paths).map(([alias, [file]]) => [`^${alias}$`, `<rootDir>/${file}`]),
);

const swc = [
  '@swc/jest',
  {
    jsc: {
      target: 'es2022',
      parser: { syntax: 'typescript', decorators: true },
      transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
    },
  },
];

const specsIn = (...folders) => folders.map((folder) => `<rootDir>/${folder}/**/*.spec.ts`);
const shared = {
  moduleNameMapper,
  roots: ['<rootDir>/apps', '<rootDir>/libs'],
  // Looking a global up through Jest's sandbox is slow, and bots do it millions of times.
  sandboxInjectedGlobals: ['Math', 'Array', 'Object', 'Number', 'JSON'],
};

export default {
  // Creating an embedded database takes seconds, and many more on a busy machine.
  testTimeout: 180_000,
  // A worker keeps every embedded database that it has opened, and slows down with each.
  workerIdleMemoryLimit: '300MB',
  projects: [
    {
      ...shared,
      displayName: 'rules',
      testMatch: specsIn('libs/contracts', 'libs/engine', 'libs/formats', 'libs/games', 'libs/questions'),
      transform: { '\\.ts$': swc },
    },
    {
      ...shared,
      displayName: 'api',
      testMatch: specsIn('apps/api'),
      globalSetup: '<rootDir>/tools/empty-cluster.mjs',
      transform: { '\\.[mc]?[jt]s$': swc },
      // These ship only as ES modules, and Jest's ESM mode does not work on Node 20.
      transformIgnorePatterns: [
        '/node_modules/(?!(.*/)?(@nestjs|path-to-regexp|content-disposition|cookie|image-dimensions)/)',
        '/tools/',
      ],
    },
    {
      ...shared,
      displayName: 'browser',
      testMatch: specsIn('apps/console', 'apps/player', 'libs/boards', 'libs/client', 'libs/ui'),
      testEnvironment: 'jest-preset-angular/environments/jest-jsdom-env',
      setupFilesAfterEnv: ['<rootDir>/libs/ui/src/testing/setup-jest.ts'],
      transform: {
        '\\.(ts|mjs|js|html)$': [
          'jest-preset-angular',
          { tsconfig: '<rootDir>/tsconfig.spec.json', stringifyContentPathRegex: '\\.html$' },
        ],
      },
      transformIgnorePatterns: ['/node_modules/(?!.*\\.mjs$|@jsverse/)'],
    },
  ],
};
