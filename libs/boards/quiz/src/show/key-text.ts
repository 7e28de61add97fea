import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { RevealedKey } from '@teneffus/games/quiz';
import type { Language, QuestionType } from '@teneffus/questions';
import { AnswerText } from '@teneffus/ui/questions';

/** A question's right answer in words. Of a typed one's spellings, the first stands for all. */
@Component({
  selector: 'tf-key-text',
  imports: [AnswerText],
  template: `
    <tf-answer-text [type]="type()" [answers]="answers()" [language]="language()" />
    @if (key().tolerance; as tolerance) {
      ± <tf-answer-text type="number" [answers]="[tolerance]" [language]="language()" />
    }
  `,
  host: { '[attr.lang]': 'language()', 'data-testid': 'right-answer' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeyText {
  readonly type = input.required<QuestionType>();
  readonly key = input.required<RevealedKey>();
  readonly language = input.required<Language>();

  protected readonly answers = computed(() => this.key().answers.slice(0, this.type() === 'text' ? 1 : undefined));
}
