import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Language, QuestionFace } from '@teneffus/questions';
import { ChoiceGrid, type Verdict } from './choice-grid';
import { NumberAnswer } from './number-answer';
import { TextAnswer } from './text-answer';

/**
 * Takes an answer to any type of question, by touch or from a keyboard. A new `face` object clears what was entered.
 * It is sized by its font. Keys are `--tf-key-height` high, or else as high as the app's touch target.
 */
@Component({
  selector: 'tf-answer-input',
  imports: [ChoiceGrid, NumberAnswer, TextAnswer],
  template: `
    @switch (face().type) {
      @case ('text') {
        <tf-text-answer
          [face]="face()"
          [language]="language()"
          [extraKeys]="extraKeys()"
          [disabled]="isClosed()"
          (answered)="answered.emit($event)"
        />
      }
      @case ('number') {
        <tf-number-answer
          [face]="face()"
          [language]="language()"
          [disabled]="isClosed()"
          (answered)="answered.emit($event)"
        />
      }
      @default {
        <tf-choice-grid
          [face]="face()"
          [verdict]="verdict()"
          [leftOut]="leftOut()"
          [disabled]="disabled()"
          (answered)="answered.emit($event)"
        />
      }
    }
  `,
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); min-height: 0 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnswerInput {
  readonly face = input.required<QuestionFace>();
  /** The set's. */
  readonly language = input.required<Language>();
  readonly extraKeys = input<readonly string[]>([]);
  /** The places of choices that this pupil does not get. */
  readonly leftOut = input<readonly number[]>([]);
  readonly verdict = input<Verdict | null>(null);
  readonly disabled = input(false);
  /** The `given` that a dealer judges. */
  readonly answered = output<string>();

  protected readonly isClosed = computed(() => this.disabled() || this.verdict() !== null);
}
