import { expect, type Locator, type Page } from '@playwright/test';
import { gameOfSet } from './set-page';

/** The solo word game, as a pupil meets it. */
export class WordSolo {
  readonly tiles: Locator;
  readonly clue: Locator;
  readonly score: Locator;
  readonly explanation: Locator;
  readonly keyboard: Locator;
  readonly ending: Locator;
  readonly reviewedWords: Locator;

  constructor(readonly page: Page) {
    this.tiles = page.getByTestId('tile');
    this.clue = page.getByTestId('clue');
    this.score = page.getByTestId('score');
    this.explanation = page.getByTestId('explanation');
    this.keyboard = page.locator('tf-letter-keyboard');
    this.ending = page.getByTestId('ending');
    this.reviewedWords = page.getByTestId('reviewed-word');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  /** Enters a practice code, and picks this game for its set. */
  async openByCode(code: string | null): Promise<void> {
    await this.page.goto(`./#code=${code}`);
    await gameOfSet(this.page, 'Kelime Oyunu').click();
  }

  /** Once a set is picked, or offered by `word/solo?set=chosen`. */
  async start(): Promise<void> {
    await this.page.getByTestId('start').click();
    await expect(this.tiles.first()).toBeVisible();
  }

  /** On the screen's keyboard, which has no keys for spaces and marks. */
  async write(text: string, language = 'tr'): Promise<void> {
    await this.press(...(text.toLocaleUpperCase(language).match(/[\p{L}\p{N}]/gu) ?? []));
  }

  async guess(text: string, language = 'tr'): Promise<void> {
    await this.press('Tahmin Et');
    await this.write(text, language);
    await this.press('Cevapla');
    await expect(this.keyboard).toBeHidden();
  }

  /** Solves each word that is left, and goes on from any that waits. `answerTo` gets the clue. */
  async solveAll(answerTo: (clue: string) => string, language = 'tr'): Promise<void> {
    const next = this.page.getByRole('button', { name: /^(Tahmin Et|Devam)$/, disabled: false });
    // After "play again", the last game's ending may still be on the screen.
    await expect(next).toBeVisible();
    while (await this.ending.isHidden()) {
      const goOn = this.button('Devam');
      if (await goOn.isVisible()) {
        await goOn.click();
        await expect(goOn).toBeHidden();
      } else {
        await this.guess(answerTo(await this.clue.innerText()), language);
      }
      await expect(next.or(this.ending)).toBeVisible();
    }
  }
}
