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

  constructor(readonly page: Page) {
    this.tiles = page.getByTestId('tile');
    this.clue = page.getByTestId('clue');
    this.score = page.getByTestId('score');
    this.value = page.getByTestId('question-value');
    this.gameClock = page.getByTestId('game-clock');
    this.guessClock = page.getByTestId('guess-clock');
    this.ceremony = page.getByTestId('ceremony');
    this.saveNotice = page.getByTestId('save-notice');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async tap(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).tap();
  }

  /** On the player's first page. */
  async enterCode(code: string | null): Promise<void> {
    await this.tap(...Array.from(code ?? ''));
  }

  async start(): Promise<void> {
    await this.page.getByTestId('start').tap();
    await expect(this.tiles.first()).toBeVisible();
  }

  async judge(verdict: 'Doğru' | 'Yanlış'): Promise<void> {
    await this.tap('Tahmin Et', verdict);
  }
}
