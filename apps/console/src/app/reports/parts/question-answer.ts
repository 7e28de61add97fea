import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { HardQuestion } from '@teneffus/contracts';
import { AnswerText, RichText } from '@teneffus/ui/questions';
import { ReportWords } from '../words/report-words';

/** The key of a sum or a set's question, or what was `given` in its place. */
@Component({
  selector: 'tf-question-answer',
  imports: [AnswerText, RichText],
  template: `
    @let answer = given();
    @if (question().source; as source) {
      <tf-answer-text
        [type]="source.content.type"
        [answers]="answer ? [answer] : source.content.answers"
        [language]="source.set.language"
      />
    } @else {
      <tf-rich-text [text]="words.factAnswer(question().questionId, answer)" />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuestionAnswer {
  readonly question = input.required<HardQuestion>();
  readonly given = input<string>();

  protected readonly words = inject(ReportWords);
}
