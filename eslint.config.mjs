import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import angular from 'angular-eslint';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const BROWSER_PROJECTS = '{apps/console,apps/player,libs/boards,libs/client,libs/ui}';
const RULES = 'libs/{engine,games,questions}/**/*.ts';

/** The type check's programs. One for each library would check what it imports again. */
const PROGRAMS = [
  'tsconfig.pure.json',
  'tsconfig.browser.json',
  'apps/api/tsconfig.json',
  'apps/e2e/tsconfig.json',
  'apps/e2e/cypress/tsconfig.json',
  'tools/tsconfig.json',
  '{apps,libs}/*/src/testing/tsconfig.json',
];

/** Imports point down: apps, then browser libraries, then pure libraries. */
const depConstraints = [
  { sourceTag: 'layer:browser-app', onlyDependOnLibsWithTags: ['layer:browser', 'layer:pure'] },
  { sourceTag: 'layer:server', onlyDependOnLibsWithTags: ['layer:pure'], bannedExternalImports: ['@angular/*'] },
  { sourceTag: 'layer:tools', onlyDependOnLibsWithTags: ['layer:pure'] },
  { sourceTag: 'layer:browser', onlyDependOnLibsWithTags: ['layer:browser', 'layer:pure'] },
  {
    sourceTag: 'layer:pure',
    onlyDependOnLibsWithTags: ['layer:pure'],
    bannedExternalImports: ['@angular/*', '@nestjs/*', '@ngrx/*', 'typeorm'],
  },
  { sourceTag: 'kind:game', onlyDependOnLibsWithTags: ['kind:core'] },
  { sourceTag: 'kind:core', onlyDependOnLibsWithTags: ['kind:core'] },
  { sourceTag: 'kind:host', notDependOnLibsWithTags: ['kind:board'] },
];

export default defineConfig(
  globalIgnores(['dist', 'data', 'coverage', 'test-results', '.angular', '.nx']),
  { files: ['**/*.mjs'], extends: [js.configs.recommended], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.ts'],
    extends: [js.configs.recommended, typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: PROGRAMS, tsconfigRootDir: import.meta.dirname } },
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: 'error',
      '@nx/enforce-module-boundaries': [
        'error',
        { depConstraints, checkDynamicDependenciesExceptions: ['@teneffus/.*'] },
      ],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      // Material, Nest and TypeORM declare options and rows as classes, and expect plain objects for them.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/unbound-method': ['error', { ignoreStatic: true }],
    },
  },
  {
    files: [RULES],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Rules read time from an input, so they replay.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Rules draw from the seeded generator, so they replay.' },
      ],
    },
  },
  {
    files: [`${BROWSER_PROJECTS}/**/*.ts`],
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: {
      '@angular-eslint/component-selector': [
        'error',
        { type: ['element', 'attribute'], prefix: 'tf', style: 'kebab-case' },
      ],
      '@angular-eslint/prefer-on-push-component-change-detection': 'error',
    },
  },
  {
    files: [`${BROWSER_PROJECTS}/**/*.html`],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  {
    files: ['{apps/player,libs/boards,libs/client,libs/ui}/**/*.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@teneffus/contracts', 'zod', '@angular/material/*'],
              allowTypeImports: true,
              message: 'The player must stay small: import only types from here.',
            },
          ],
        },
      ],
    },
  },
  // Playwright reads a fixture's needs from its first parameter, which must be a pattern even when it has none.
  { files: ['apps/e2e/**/*.ts'], rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] } },
  // Tests need no type annotations, so the rules that read types would only report their absence.
  { files: ['**/*.spec.ts', '**/testing/setup-jest.ts'], extends: [typescript.configs.disableTypeChecked] },
);
