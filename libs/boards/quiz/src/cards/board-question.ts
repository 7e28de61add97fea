import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { ShownQuestion } from '@teneffus/games/quiz';
import { ChoiceGrid, QuestionPrompt, RichText, ShrinkToFit } from '@teneffus/ui/questions';

/** A question for the back row. Its choices are to be read, not tapped. */
@Component({
  selector: 'tf-board-question',
  imports: [ChoiceGrid, QuestionPrompt, RichText, ShrinkToFit],
  template: `
    <section>
      <tf-question-prompt [face]="question().face" />
      @if (question().key?.explanation; as explanation) {
        <p tfShrinkToFit data-testid="explanation"><tf-rich-text [text]="explanation" /></p>
      }
    </section>
    <tf-choice-grid [face]="question().face" [verdict]="verdict()" [disabled]="true" />
  `,
  styleUrl: './board-question.scss',
  host: { '[class.side-by-side]': 'question().face.picture' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BoardQuestion {
  readonly question = input.required<ShownQuestion>();

  protected readonly verdict = computed(() => {
    const key = this.question().key;
    return key && { given: null, answers: key.answers };
  });
}
