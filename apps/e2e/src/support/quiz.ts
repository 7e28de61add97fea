import { expect, type Locator, type Page } from '@playwright/test';

/** What both forms of the quiz have. It clicks, so it works with or without `hasTouch`. */
abstract class QuizScreen {
  readonly prompt: Locator;
  readonly choices: Locator;

  constructor(readonly page: Page) {
    this.prompt = page.getByTestId('prompt');
    this.choices = page.getByTestId('choice');
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  /** From the menu's options, or from the lobby. */
  async start(): Promise<void> {
    await this.page.getByTestId('start').click();
  }

  /** Waits for a question that is still open, and gives its prompt. */
  async question(): Promise<string> {
    await expect(this.button('Devam')).toBeHidden();
    await expect(this.prompt).toBeVisible();
    return this.prompt.innerText();
  }

  next(): Promise<void> {
    return this.press('Devam');
  }

  protected choice(text: string): Locator {
    return this.choices.filter({ has: this.page.locator('tf-rich-text').getByText(text, { exact: true }) });
  }
}

export class SoloQuiz extends QuizScreen {
  readonly feedback = this.page.getByTestId('feedback');
  readonly score = this.page.getByTestId('score');
  readonly ending = this.page.getByTestId('ending');
  readonly review = this.page.getByTestId('review-line');

  /** Picks the choices with these texts, or types the one answer on the keys on the screen. */
  async answer(...answers: string[]): Promise<void> {
    await this.question();
    if ((await this.choices.count()) > 0) for (const text of answers) await this.choice(text).click();
    else for (const key of answers.join('').toLocaleUpperCase('tr')) await this.key(key).click();
    if (await this.button('Cevapla').isVisible()) await this.press('Cevapla');
    await expect(this.feedback).toBeVisible();
  }

  private key(character: string): Locator {
    const names: Partial<Record<string, string>> = {
      ' ': 'Boşluk',
      ',': 'Virgül',
      '-': 'Eksi',
      '/': 'Diğer kutuya geç',
    };
    return this.button(character).or(this.button(names[character] ?? character));
  }
}

export class BoardQuiz extends QuizScreen {
  readonly explanation = this.page.getByTestId('explanation');
  readonly scores = this.page.getByTestId('score');
  readonly ceremony = this.page.getByTestId('ceremony');
  readonly standings = this.page.getByTestId('standing');
  readonly saveNotice = this.page.getByTestId('save-notice');

  /** On the player's first page, or behind the menu's “Kodum var”. */
  async enterCode(code: string | null): Promise<void> {
    await this.press(...Array.from(code ?? ''));
  }

  team(name: string): Locator {
    return this.page.getByRole('group', { name, exact: true });
  }

  letterOf(choice: string): Promise<string> {
    return this.choice(choice).locator('tf-choice-badge').innerText();
  }

  /** Taps each named team's card for the choice with that text. */
  async note(cards: Record<string, string>): Promise<void> {
    for (const [team, choice] of Object.entries(cards)) {
      const name = await this.letterOf(choice);
      await this.team(team).getByRole('button', { name, exact: true }).click();
    }
  }

  async reveal(): Promise<void> {
    await this.page.getByRole('button', { name: 'Cevabı göster' }).click();
    await expect(this.button('Devam')).toBeVisible();
  }
}
