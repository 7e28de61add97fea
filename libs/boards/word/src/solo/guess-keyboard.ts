import { ChangeDetectionStrategy, Component, input, model, output } from '@angular/core';
import { MAX_ANSWER_LENGTH, type Language } from '@teneffus/questions';
import { LetterKeyboard } from '@teneffus/ui/questions';

/** Turns her keys into the text of a guess. It keeps the text itself, since two keys can come within one frame. */
@Component({
  selector: 'tf-word-guess-keyboard',
  imports: [LetterKeyboard],
  template: `
    <tf-letter-keyboard
      [language]="language()"
      [extraKeys]="extraKeys()"
      [hasSpace]="false"
      (pressed)="press($event)"
    />
  `,
  styles: `
    @use 'screens';

    :host {
      --tf-key-height: max(48px, 3.9rem);
      align-self: center;
      // Narrow enough for rows of ten, which an alphabet fills evenly.
      width: min(100%, 980px);
      margin-top: 0.6rem;
      max-height: 62%;
      padding-bottom: 0.2em;
      overflow: hidden auto;
      border-radius: 0.45em;
      background: var(--tf-night);
      box-shadow: 0 0 0 0.6rem var(--tf-night);
      font-size: max(20px, 2.3rem);
      animation: tf-rise 200ms;

      @include screens.upright {
        --tf-key-height: max(48px, 3.4rem);
        font-size: max(20px, 1.8rem);
      }
    }
    :host(.wide) {
      width: min(100%, max(980px, 80rem));

      // A phone on its side has room for a fifth row only if the keys are flatter.
      @include screens.low {
        --tf-key-height: 38px;
      }
    }
  `,
  host: { '[class.wide]': 'extraKeys().length > 1' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuessKeyboard {
  readonly language = input.required<Language>();
  readonly extraKeys = input.required<readonly string[]>();
  readonly text = model.required<string>();

  readonly submitted = output();

  protected press(key: string): void {
    const text = this.text();
    if (key === 'Enter') this.submitted.emit();
    // A space does not show in the tiles, so it goes with the letter before it.
    else if (key === 'Backspace') this.text.set(Array.from(text.trimEnd()).slice(0, -1).join(''));
    else if (text.length + key.length <= MAX_ANSWER_LENGTH) this.text.set(text + key);
  }
}
