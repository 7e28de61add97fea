import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser } from '@playwright/test';
import { findChromium } from '../../chromium.mjs';
import { scratchFolder } from '../../live/scratch-folder';
import { freePort } from '../../workspace.mjs';

/** Under a host name, a browser accepts gzip and no brotli, as it does in a school. */
export const HOST = 'okul.test';
export const BOARD = { viewport: { width: 1920, height: 1080 }, hasTouch: true, locale: 'tr-TR' };

const isHealthy = (port: string) =>
  fetch(`http://127.0.0.1:${port}/api/health`).then(
    ({ ok }) => ok,
    () => false,
  );

/** Serves what `npm start` would, on an empty database, for as long as `use` takes. */
export async function withSchool<Result>(use: (browser: Browser, port: string) => Promise<Result>): Promise<Result> {
  // By its path, since this file runs from a bundle. Standard output is left to the figures.
  execFileSync(process.execPath, ['node_modules/nx/dist/bin/nx.js', 'run-many', '-t', 'build'], {
    stdio: ['ignore', 2, 2],
  });
  const [port, folder] = [await freePort(), scratchFolder()];
  // No other setting is inherited, so that a DATABASE_URL in the shell cannot point it at a real school.
  const env = { PATH: process.env['PATH'], HOST: '127.0.0.1', PORT: port, DATA_DIR: folder };
  const server = spawn(process.execPath, ['dist/api/teneffus.mjs', 'serve'], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const ended = once(server, 'exit');
  let browser: Browser | undefined;
  try {
    while (!(await isHealthy(port))) {
      if (server.exitCode !== null) throw new Error('The server did not start');
      await sleep(200);
    }
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`, '--no-proxy-server'],
    });
    return await use(browser, port);
  } finally {
    await browser?.close();
    server.kill('SIGKILL');
    await ended;
  }
}
