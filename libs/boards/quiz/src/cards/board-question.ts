import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { ShownQuestion } from '@teneffus/games/quiz';
import { Autofocus } from '@teneffus/ui';
import { ChoiceGrid, QuestionPrompt, RichText, ShrinkToFit } from '@teneffus/ui/questions';

const PASSAGE_FROM_LENGTH = 300;

/** A question for the back row. Its choices are to be read, not tapped. */
@Component({
  selector: 'tf-board-question',
  imports: [Autofocus, ChoiceGrid, QuestionPrompt, RichText, ShrinkToFit],
  template: `
    <section>
      <tf-question-prompt tfAutofocus [face]="question().face" />
      @if (question().key?.explanation; as explanation) {
        <p tfShrinkToFit data-testid="explanation"><tf-rich-text [text]="explanation" /></p>
      }
    </section>
    @if (question().face.choices.length > 0) {
      <tf-choice-grid [face]="question().face" [verdict]="verdict()" [disabled]="true" [hasSubmit]="false" />
    }
  `,
  styleUrl: './board-question.scss',
  host: { '[class.side-by-side]': 'isSideBySide()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BoardQuestion {
  readonly question = input.required<ShownQuestion>();

  /** A picture or a passage needs the screen's whole height. */
  protected readonly isSideBySide = computed(() => {
    const { picture, prompt, choices } = this.question().face;
    return choices.length > 0 && (picture !== null || prompt.length >= PASSAGE_FROM_LENGTH);
  });
  protected readonly verdict = computed(() => {
    const key = this.question().key;
    return key && { given: null, answers: key.answers };
  });
}
