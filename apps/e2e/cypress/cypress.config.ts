import { defineConfig } from 'cypress';

export default defineConfig({
  viewportWidth: 1366,
  viewportHeight: 768,
  defaultCommandTimeout: 15_000,
  screenshotsFolder: '../../../test-results/cypress',
  fixturesFolder: false,
  e2e: { specPattern: '*.cy.ts', supportFile: false },
});
