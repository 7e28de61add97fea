import { expect, type Locator, type Page } from '@playwright/test';
import { factOf } from '@teneffus/questions/arithmetic';

/** The maths battle, as a pupil plays it. Call `page.clock.install()` first: it skips the waits. */
export class Battle {
  readonly question: Locator;
  readonly combo: Locator;
  readonly foe: Locator;
  readonly ending: Locator;
  readonly enterLayer: Locator;

  constructor(readonly page: Page) {
    this.question = page.locator('[data-fact]');
    this.combo = page.getByTestId('combo');
    this.foe = page.getByTestId('foe');
    this.ending = page.getByTestId('ending');
    this.enterLayer = page.getByTestId('enter-layer');
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Goes past corrections, entrances and fallen enemies. Returns the next question's id, or null at a map or the end. */
  async nextQuestion(): Promise<string | null> {
    for (;;) {
      const state = await this.page.evaluate(() => ({
        fact: document.querySelector('[data-fact]')?.getAttribute('data-fact'),
        isOut: document.querySelector('[data-testid=ending], [data-testid=enter-layer]') !== null,
        mayProceed: document.querySelector('.onward button:enabled') !== null,
      }));
      if (state.fact) return state.fact;
      if (state.isOut) return null;
      if (state.mayProceed) await this.page.keyboard.press('Enter');
      await this.page.clock.runFor(state.mayProceed ? 50 : 600);
    }
  }

  /** By keyboard. Returns the question's id, or null if there was none to answer. */
  async answer(right: boolean): Promise<string | null> {
    const id = await this.nextQuestion();
    if (id === null) return null;
    const { answer } = factOf(id);
    await this.page.keyboard.type(`${right ? answer : answer.replace(/\d+/, '9999')}\n`);
    await expect(this.page.locator(`[data-fact="${id}"]`)).toHaveCount(0);
    return id;
  }

  async playOut(right: boolean): Promise<void> {
    while (await this.answer(right));
  }
}
