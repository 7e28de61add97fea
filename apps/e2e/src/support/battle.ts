import { expect, type Locator, type Page } from '@playwright/test';
import { writeKey, type Language, type Question } from '@teneffus/questions';
import { factOf } from '@teneffus/questions/arithmetic';

/** The battle, as a pupil plays it. Call `page.clock.install()` first: it skips the waits. */
export class Battle {
  readonly question: Locator;
  readonly combo: Locator;
  readonly foe: Locator;
  readonly ending: Locator;
  readonly enterLayer: Locator;

  constructor(readonly page: Page) {
    this.question = page.locator('[data-fact], [data-question]');
    this.combo = page.getByTestId('combo');
    this.foe = page.getByTestId('foe');
    this.ending = page.getByTestId('ending');
    this.enterLayer = page.getByTestId('enter-layer');
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Enters a practice code, and picks this game for its set. */
  async openByCode(code: string | null): Promise<void> {
    await this.page.goto(`./#code=${code}`);
    await this.page.locator('a[href*="battle?set=chosen"]').click();
  }

  /** From the menu to the first enemy. */
  async start(): Promise<void> {
    await this.page.getByTestId('start').click();
    await this.enterLayer.click();
    await expect(this.foe).toBeVisible();
  }

  /** Goes past corrections, entrances and fallen enemies. Returns the next question's id, or null at a map or the end. */
  async nextQuestion(): Promise<string | null> {
    for (;;) {
      const state = await this.page.evaluate(() => ({
        id:
          document.querySelector('[data-fact]')?.getAttribute('data-fact') ??
          document.querySelector('[data-question]')?.getAttribute('data-question'),
        isOut: document.querySelector('[data-testid=ending], [data-testid=enter-layer]') !== null,
        mayProceed: document.querySelector('[data-testid=onward]:enabled') !== null,
      }));
      if (state.id) return state.id;
      if (state.isOut) return null;
      if (state.mayProceed) await this.page.keyboard.press('Enter');
      await this.page.clock.runFor(state.mayProceed ? 50 : 600);
    }
  }

  /** A sum, by keyboard. Returns the question's id, or null if there was none to answer. */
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

  /** Whichever of a set's questions comes next, by keyboard. Returns it, or null if there was none to answer. */
  async answerFrom(
    questions: readonly Question[],
    right: boolean,
    language: Language = 'tr',
  ): Promise<Question | null> {
    const id = await this.nextQuestion();
    if (id === null) return null;
    const question = questions.find((one) => one.id === id);
    if (!question) throw new Error(`The battle asks ${id}, which is not in the set`);

    for (const key of await this.keysFor(question, right, language)) await this.press(key);
    await expect(this.question).toHaveCount(0);
    return question;
  }

  private async keysFor(
    { type, answers, choices = [] }: Question,
    right: boolean,
    language: Language,
  ): Promise<string[]> {
    const [first = ''] = answers;
    if (type === 'text') return [...Array.from(right ? first : 'yanlış cevap'), 'Enter'];
    if (type === 'number') {
      const typed = writeKey(first, language).replace('−', '-').replace('%', '');
      return [...Array.from(right ? typed : typed.replace(/[\d.,]+/, '987654321')), 'Enter'];
    }
    const shown = type === 'boolean' ? ['true', 'false'] : (await this.shownOrder()).map((place) => choices[place]);
    const letters = Array.from('ABCDEFGH').filter((_, place) => answers.includes(shown[place] ?? ''));
    if (letters.length > 1) return [...(right ? letters : letters.slice(1)), 'Enter'];
    return right ? letters : [letters[0] === 'A' ? 'B' : 'A'];
  }

  /** From the run's log, since a choice with maths cannot be told by its text. */
  private shownOrder(): Promise<number[]> {
    return this.page.evaluate(() => {
      const { run } = JSON.parse(localStorage.getItem('teneffus.run.battle') ?? '') as {
        run: { inputs: { order: number[] }[] };
      };
      return run.inputs.at(-1)?.order ?? [];
    });
  }

  /** Playwright's keyboard is American, and presses no key for ş. */
  private async press(key: string): Promise<void> {
    if (/^[ -~]+$/.test(key)) await this.page.keyboard.press(key);
    else await this.page.locator('body').dispatchEvent('keydown', { key });
  }
}
