import { expect, type Locator, type Page } from '@playwright/test';
import { HOST, replay, type Run } from '@teneffus/engine';
import {
  match3Game,
  type Level,
  type Match3Event,
  type Match3Types,
  type Match3View,
  type Swap,
} from '@teneffus/games/match3';

/** A run with `moves` made, in which `swap` comes next. */
export interface Moment {
  seed: number;
  moves: Swap[];
  swap: Swap;
}

const inputOf = (swap: Swap, id = 0) => ({ id: `m${id}`, seat: HOST, atMs: 0, type: 'swap' as const, ...swap });

/** Plays seed after seed until a swap would bring the wanted event about, without ending the level. */
export function momentOf(level: Level, isWanted: (event: Match3Event) => boolean): Moment {
  for (let seed = 1; seed < 1000; seed++) {
    const moves: Swap[] = [];
    let state = match3Game.start({ level }, seed);
    for (let view = match3Game.view(state, 'board'); view.hint; view = match3Game.view(state, 'board')) {
      for (const swap of view.swaps) {
        const next = match3Game.step(state, [inputOf(swap)]);
        if (!next.state.outcome && next.events.some(isWanted)) return { seed, moves, swap };
      }
      moves.push(view.hint);
      state = match3Game.step(state, [inputOf(view.hint)]).state;
    }
  }
  throw new Error('No seed brings this about');
}

/** The candy game, as a pupil plays it. */
export class CandyGame {
  readonly cells: Locator;
  readonly moves: Locator;
  readonly score: Locator;
  readonly ending: Locator;

  constructor(
    readonly page: Page,
    private readonly player: 'guest' | 'pupil' = 'guest',
  ) {
    this.cells = page.getByTestId('cell');
    this.moves = page.getByTestId('moves');
    this.score = page.getByTestId('score');
    this.ending = page.locator('tf-candy-ending');
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name });
  }

  /** The truth that the screen should show, replayed from the log that this browser has saved. */
  async view(): Promise<Match3View> {
    const saved = await this.page.evaluate(
      (player) =>
        player === 'guest'
          ? localStorage.getItem(`${document.documentElement.dataset['storage'] ?? 'teneffus.'}run.candy`)
          : sessionStorage.getItem('teneffus.pupil.run.pupil-candy'),
      this.player,
    );
    const { run } = JSON.parse(saved ?? '') as { run: Run<Match3Types> };
    return match3Game.view(replay(match3Game, run).state, 'board');
  }

  /** Saves a run that has reached this point, and reloads into it. */
  async resumeAt(level: Level, seed: number, moves: Swap[], mode = 'classic'): Promise<void> {
    const inputs = moves.map(inputOf);
    // A page saves its own run as it closes, so this is written from one that has none.
    await this.page.goto('./');
    await this.page.evaluate(
      ([run, attempt]) => {
        const labels = { id: 'x', kind: 'guest', token: null, title: '', className: '', seatNames: [], clockMs: 0 };
        localStorage.setItem('teneffus.run.candy', JSON.stringify({ format: 1, ...labels, run }));
        localStorage.setItem('teneffus.candy-attempt', JSON.stringify(attempt));
      },
      [
        { game: 'candy', rulesVersion: match3Game.rulesVersion, setup: { level }, seed, inputs },
        { seed, mode, place: level.id - 1, version: 1, ticket: null },
      ],
    );
    await this.page.goto('candy');
    await expect(this.moves).toHaveText(String(level.moves - moves.length));
  }

  async settle(): Promise<void> {
    await expect(this.score).toHaveText(String((await this.view()).tally.score));
    await expect(this.page.getByTestId('candy-grid')).toHaveAttribute('aria-busy', 'false');
  }

  /** In the order of the cells. */
  labels(): Promise<string[]> {
    return this.cells.evaluateAll((cells) => cells.map((cell) => cell.getAttribute('aria-label') ?? ''));
  }

  async centreOf(cell: number): Promise<{ x: number; y: number }> {
    const { x = 0, y = 0, width = 0, height = 0 } = (await this.cells.nth(cell).boundingBox()) ?? {};
    return { x: x + width / 2, y: y + height / 2 };
  }

  async clickBoth({ from, to }: Swap): Promise<void> {
    for (const cell of [from, to]) await this.cells.nth(cell).click();
  }

  /** With a real finger, which Playwright itself can only tap with. */
  async swipe({ from, to }: Swap): Promise<void> {
    const screen = await this.page.context().newCDPSession(this.page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await this.centreOf(from)] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [await this.centreOf(to)] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await screen.detach();
  }

  /** Follows the hints to the level's end. */
  async playOut(move: (swap: Swap) => Promise<void> = (swap) => this.clickBoth(swap)): Promise<Match3View> {
    for (;;) {
      const view = await this.view();
      if (!view.hint) return view;
      await move(view.hint);
      await expect(this.moves).toHaveText(String(view.movesLeft - 1));
      await this.settle();
    }
  }
}
