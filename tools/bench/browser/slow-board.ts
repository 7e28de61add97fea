import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, Locator, Page } from '@playwright/test';
import { BOARD, HOST } from './school';

const SLOWDOWN = 4;
const FINGER_DOWN_MS = 70;
/** Playwright's own search for the target runs on the page's thread, and is over by then. */
const AIM_MS = 120;
const AFTER_TAP_MS = 400;

/** The frames to count after a tap: from which of its events, and for how long at least. */
export interface Watch {
  from: 'pointerdown' | 'click';
  leastMs: number;
}

interface Tap {
  kind: 'opening' | 'playing';
  /** Until the button shows as pressed. For one that has no such look, the same as `resultMs`. */
  firstMs: number;
  /** Until the frame with what the tap did. */
  resultMs: number;
}

/** A touch board with its CPU throttled, which notes how it answers each tap. */
export class SlowBoard {
  readonly taps: Tap[] = [];
  readonly framesMs: number[] = [];

  private constructor(
    readonly page: Page,
    private readonly screen: CDPSession,
  ) {}

  static async open(browser: Browser, port: string): Promise<SlowBoard> {
    const context = await browser.newContext({ ...BOARD, baseURL: `http://${HOST}:${port}/` });
    await context.addInitScript({ path: 'tools/bench/browser/probe.js' });
    const page = await context.newPage();
    return new SlowBoard(page, await context.newCDPSession(page));
  }

  async goto(path: string): Promise<void> {
    await this.page.goto(path, { waitUntil: 'networkidle' });
    await this.screen.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  }

  async tap(target: Locator, kind: Tap['kind'] = 'playing', watch?: Watch): Promise<void> {
    const box = await target.boundingBox();
    if (!box) throw new Error(`Nothing to tap at ${target.toString()}`);
    if (watch) await this.page.evaluate(`probe.watchFrames('${watch.from}', ${watch.leastMs})`);
    await sleep(AIM_MS);

    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    // A finger does not wait for the page before it lifts.
    const pressed = this.screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await sleep(FINGER_DOWN_MS);
    await Promise.all([pressed, this.screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })]);

    if (watch) this.framesMs.push(...(await this.page.evaluate<number[]>('probe.frames')));
    // An event is reported once its frame is on the screen, and a new screen's first frame can be slow.
    await this.page.evaluate('new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))');
    await sleep(kind === 'opening' ? 3 * AFTER_TAP_MS : AFTER_TAP_MS);
    this.taps.push({ kind, ...(await this.page.evaluate<Omit<Tap, 'kind'>>('probe.takeTap()')) });
  }
}
