import { expect, type Locator, type Page } from '@playwright/test';

/** The smart board, as a teacher's finger meets it. The page's context needs `hasTouch`. */
export class WordBoard {
  readonly tiles: Locator;
  readonly clue: Locator;
  readonly score: Locator;
  readonly value: Locator;
  readonly gameClock: Locator;
  readonly guessClock: Locator;
  readonly ceremony: Locator;
  readonly saveNotice: Locator;
  readonly teams: Locator;
  private isFrozen = false;

  constructor(readonly page: Page) {
    this.tiles = page.getByTestId('tile');
    this.clue = page.getByTestId('clue');
    this.score = page.getByTestId('score');
    this.value = page.getByTestId('question-value');
    this.gameClock = page.getByTestId('game-clock');
    this.guessClock = page.getByTestId('guess-clock');
    this.ceremony = page.getByTestId('ceremony');
    this.saveNotice = page.getByTestId('save-notice');
    this.teams = page.getByTestId('team');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async tap(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.button(name).tap();
      await this.draw();
    }
  }

  /** From here on the page's time moves only by `pass`, so that clocks and brief states can be read exactly. */
  async freezeTime(): Promise<void> {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 60_000);
    this.isFrozen = true;
  }

  /** Jumps ahead, as a throttled tab does. Needs `page.clock.install()` before the page is opened. */
  async pass(ms: number): Promise<void> {
    await this.page.clock.fastForward(ms);
    await this.draw();
  }

  /** The four buttons of the rules' table, in its order. */
  async expectButtons(...states: ('on' | 'off' | 'hidden')[]): Promise<void> {
    const stateOf = async (button: Locator) => {
      if (await button.isHidden()) return 'hidden';
      return (await button.isEnabled()) ? 'on' : 'off';
    };
    const buttons = ['Harf Ver', 'Tahmin Et', 'Doğru', 'Yanlış'].map((name) => this.button(name));
    await expect.poll(() => Promise.all(buttons.map(stateOf))).toEqual(states);
  }

  /** On the player's first page. */
  async enterCode(code: string | null): Promise<void> {
    await this.tap(...Array.from(code ?? ''));
  }

  async start(): Promise<void> {
    await this.page.getByTestId('start').tap();
    await this.draw();
    await expect(this.tiles.first()).toBeVisible();
  }

  async judge(verdict: 'Doğru' | 'Yanlış'): Promise<void> {
    await this.tap('Tahmin Et', verdict);
  }

  /** Angular draws on a timer, which frozen time holds back. */
  private async draw(): Promise<void> {
    if (this.isFrozen) await this.page.clock.runFor(1);
  }
}
