import { readFileSync } from 'node:fs';
import { GROUPS_FOLDER, groupSpecs } from './tools/spec-groups.mjs';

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

// Set for a whole run. Left out, each spec is a file of its own, and can be named on the command line.
const isGrouped = Boolean(process.env.TEST_IN_GROUPS);

function project(displayName, folders, groupCount) {
  const files = isGrouped
    ? groupSpecs(displayName, folders, groupCount)
    : folders.map((folder) => `${folder}/**/*.spec.ts`);
  return { ...shared, displayName, testMatch: files.map((file) => `<rootDir>/${file}`) };
}

const shared = {
  moduleNameMapper,
  roots: ['apps', 'libs', ...(isGrouped ? [GROUPS_FOLDER] : [])].map((folder) => `<rootDir>/${folder}`),
  // Looking a global up through Jest's sandbox is slow, and bots do it millions of times.
  // `Date` is left out, because fake timers replace it.
  sandboxInjectedGlobals: [
    'Math',
    'Array',
    'Object',
    'Number',
    'JSON',
    'String',
    'RegExp',
    'Error',
    'Map',
    'Set',
    'WeakMap',
    'WeakSet',
    'Uint8Array',
  ],
};

export default {
  // Creating an embedded database takes seconds, and many more on a busy machine.
  testTimeout: 180_000,
  // A worker keeps every embedded database that it has opened, and slows down with each.
  workerIdleMemoryLimit: '300MB',
  projects: [
    {
      ...project('rules', ['libs/contracts', 'libs/engine', 'libs/formats', 'libs/games', 'libs/questions'], 6),
      transform: { '\\.ts$': swc },
    },
    {
      ...project('api', ['apps/api'], 3),
      globalSetup: '<rootDir>/tools/empty-cluster.mjs',
      transform: { '\\.[mc]?[jt]s$': swc },
      // These ship only as ES modules, and Jest's ESM mode does not work on Node 20.
      transformIgnorePatterns: [
        '/node_modules/(?!(.*/)?(@nestjs|path-to-regexp|content-disposition|cookie|image-dimensions)/)',
        '/tools/',
      ],
    },
    {
      ...project('browser', ['apps/console', 'apps/player', 'libs/boards', 'libs/client', 'libs/ui'], 2),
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
