import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { SCHOOL_HOST } from './src/support/test-server';

/** Undefined lets Playwright use a browser that it downloaded itself. */
function findChromium(): string | undefined {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  // The shell is the same engine, but builds no window for each device.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser'];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env['CHROMIUM_PATH'] ?? candidates.find((path) => existsSync(path));
}

export default defineConfig({
  testDir: 'src',
  globalSetup: './src/support/global-setup.ts',
  outputDir: '../../test-results',
  forbidOnly: true,
  workers: 2,
  timeout: 150_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'tr-TR',
    timezoneId: 'Europe/Istanbul',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      // Under a host name, browsers withhold what they grant only to HTTPS and localhost, as they do in a school.
      args: [`--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1, MAP * ~NOTFOUND`, '--no-proxy-server'],
    },
  },
});
