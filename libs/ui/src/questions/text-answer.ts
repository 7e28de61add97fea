import { ChangeDetectionStrategy, Component, input, linkedSignal, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_ANSWER_LENGTH, type Language, type QuestionFace } from '@teneffus/questions';
import { LetterKeyboard } from './letter-keyboard';

/** No form field: a device's own keyboard would cover the question, and correct her spelling. */
@Component({
  selector: 'tf-text-answer',
  imports: [LetterKeyboard, TranslocoPipe],
  template: `
    <output data-testid="typed" [class.empty]="!text()" [attr.aria-label]="'question.yourAnswer' | transloco">{{
      text() || ('question.typeHere' | transloco)
    }}</output>
    <tf-letter-keyboard
      [language]="language()"
      [extraKeys]="extraKeys()"
      [disabled]="disabled()"
      (pressed)="press($event)"
    />
  `,
  styles: `
    @use 'keys';

    :host {
      display: grid;
      align-content: safe center;
      gap: 0.35em;
    }
    output {
      @include keys.field;
      white-space: pre-wrap;
    }
    .empty {
      color: #686e99;
      font-weight: 700;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TextAnswer {
  readonly face = input.required<QuestionFace>();
  readonly language = input.required<Language>();
  readonly extraKeys = input<readonly string[]>([]);
  readonly disabled = input(false);
  readonly answered = output<string>();

  protected readonly text = linkedSignal({ source: this.face, computation: () => '' });

  protected press(key: string): void {
    const text = this.text();
    if (key === 'Backspace') this.text.set(text.replace(/.$/u, ''));
    else if (key === 'Enter' && text !== '') this.answered.emit(text.trim());
    else if (key !== 'Enter' && text.length < MAX_ANSWER_LENGTH) this.text.set((text + key).replace(/^ | (?= $)/, ''));
  }
}
