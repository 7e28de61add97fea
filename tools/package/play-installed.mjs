// Tries an installed Teneffüs as its user would. Its argument is the command, which it runs in the working directory.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { findChromium } from '../chromium.mjs';
import { freePort, ROOT } from '../workspace.mjs';

const [command = '', ...serveArgs] = process.argv.slice(2);
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const port = await freePort();
const origin = `http://127.0.0.1:${port}`;
// None of the caller's settings, which may name a real school's data.
const env = { PATH: process.env['PATH'], HOST: '127.0.0.1', PORT: port };

/** @param {import('@playwright/test').Page} page */
async function playWordGame(page) {
  const press = (/** @type {string} */ name) => page.getByRole('button', { name, exact: true }).click();
  await page.goto(`${origin}/word`);
  await page.getByTestId('start').click();
  await press('Harf Ver');
  await press('Tahmin Et');
  await press('Doğru');
  await expect(page.getByTestId('score')).toHaveText('300');
}

/** @param {string} setupLink */
async function browse(setupLink) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--no-proxy-server'] });
  try {
    const page = await browser.newPage({ locale: 'tr-TR', viewport: { width: 1366, height: 768 } });
    /** @type {string[]} */
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      if (request.url().startsWith('http') && !request.url().startsWith(`${origin}/`)) faults.push(request.url());
    });
    await playWordGame(page);
    await page.goto(setupLink);
    await page.locator('input[type=password]').first().waitFor();
    await page.goto(`${origin}/api/docs`);
    await page.getByText('/api/health').first().waitFor();
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}

const print = (/** @type {string} */ flag) => execFileSync(command, [flag], { env, encoding: 'utf8' });
assert.equal(print('--version'), `${version}\n`);
assert.match(print('--help'), /^Usage: teneffus /);

const server = spawn(command, serveArgs, { env, stdio: ['ignore', 'pipe', 'inherit'] });
const stopped = once(server, 'exit');
try {
  let printed = '';
  const setupLink = await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => {
      const link = /(http\S+welcome#\S+)\n/.exec((printed += text))?.[1];
      if (link) resolve(link);
    });
    stopped.then(() => reject(new Error(`The server did not start:\n${printed}`)), reject);
  });
  await browse(setupLink);
} finally {
  server.kill();
}
assert.deepEqual(await stopped, [0, null]);
