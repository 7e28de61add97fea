import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { first, WAYS_IN } from './browser/games';
import { BOARD, HOST, withSchool } from './browser/school';

const TARGET_KB = { join: 130, game: 300 };
const QUIET_MS = 1500;

/** Passes a browser's connections on to the server, and counts every byte, with the headers. */
async function meterBefore(port: string) {
  const bytes = { down: 0, up: 0 };
  const relay = createServer((browser) => {
    const server = connect(Number(port), '127.0.0.1');
    browser.on('data', (data) => (bytes.up += data.length)).on('error', () => server.destroy());
    server.on('data', (data) => (bytes.down += data.length)).on('error', () => browser.destroy());
    browser.pipe(server).pipe(browser);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  /** Waits for whatever the page fetches ahead. */
  const read = async () => {
    let before;
    do {
      before = bytes.down;
      await sleep(QUIET_MS);
    } while (bytes.down !== before);
    return { down: Math.round(bytes.down / 100) / 10, up: Math.round(bytes.up / 100) / 10 };
  };
  return { url: `http://${HOST}:${(relay.address() as AddressInfo).port}/`, read, close: () => relay.close() };
}

async function weigh(browser: Browser, port: string, path: string, wayIn?: { taps: string[]; shows: string }) {
  const meter = await meterBefore(port);
  const context = await browser.newContext(BOARD);
  try {
    const page = await context.newPage();
    let requests = 0;
    page.on('request', () => requests++);
    await page.goto(meter.url + path);
    await (wayIn ? first(page, wayIn.taps[0] ?? '') : page.locator('tf-keypad')).waitFor();
    const { down, up } = await meter.read();
    const target = TARGET_KB[wayIn ? 'game' : 'join'];
    if (down > target) process.exitCode = 1;
    const figures = { kB: down, target, requests, 'kB sent': up };
    if (!wayIn) return figures;

    for (const testId of wayIn.taps) await first(page, testId).tap();
    await first(page, wayIn.shows).waitFor();
    return { ...figures, 'kB once playing': (await meter.read()).down };
  } finally {
    await context.close();
    meter.close();
  }
}

/** What a browser with an empty cache receives for each first screen, in kB of 1,000 bytes. */
export function run(): Promise<Record<string, Record<string, number>>> {
  return withSchool(async (browser, port) => {
    const figures: Record<string, Record<string, number>> = { '/join': await weigh(browser, port, 'join') };
    for (const [game, wayIn] of Object.entries(WAYS_IN)) figures[`/${game}`] = await weigh(browser, port, game, wayIn);
    return figures;
  });
}
