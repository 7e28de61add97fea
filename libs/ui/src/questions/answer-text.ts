import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { splitPicked, writeKey, type Language, type QuestionType } from '@teneffus/questions';
import { RichText } from './rich-text';

/** A question's right answers, or `[given]`, in words. */
@Component({
  selector: 'tf-answer-text',
  imports: [RichText, TranslocoPipe],
  template: `<tf-rich-text [text]="type() === 'boolean' && text() ? ('question.' + text() | transloco) : text()" />`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnswerText {
  readonly type = input.required<QuestionType>();
  readonly answers = input.required<readonly string[]>();
  readonly language = input.required<Language>();

  protected readonly text = computed(() => {
    const answers = this.answers().flatMap(splitPicked);
    const written = this.type() === 'number' ? answers.map((key) => writeKey(key, this.language())) : answers;
    // Between numbers, a comma, a dot or a slash would read as maths.
    return written.join('; ');
  });
}
