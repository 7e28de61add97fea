import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Language, MissedQuestion } from '@teneffus/questions';
import { Icon } from '@teneffus/ui';
import { AnswerText, QuestionPicture, RichText } from '@teneffus/ui/questions';

/** A set's missed questions with their answers, to stand beside an ending. */
@Component({
  selector: 'tf-set-review',
  imports: [AnswerText, Icon, QuestionPicture, RichText, TranslocoPipe],
  template: `
    <h2 id="review-label">{{ 'battle.ending.practise' | transloco }}</h2>
    <ul tabindex="0" aria-labelledby="review-label">
      @for (question of missed(); track $index) {
        <li [lang]="language()">
          @if (question.face.picture; as picture) {
            <tf-question-picture fills [picture]="picture" />
          }
          <tf-rich-text [text]="question.face.prompt" />
          <p>
            <tf-icon name="check" />
            <tf-answer-text [type]="question.face.type" [answers]="question.answers" [language]="language()" />
          </p>
          @if (question.explanation) {
            <tf-rich-text class="why" [text]="question.explanation" />
          }
        </li>
      }
    </ul>
  `,
  styles: `
    @use 'screens';

    :host {
      display: flex;
      flex: 0 0 40rem;
      flex-direction: column;
      gap: 0.8rem;
      min-width: 0;
      max-height: calc(100vh - var(--tf-top, 0px) - 3.4rem);

      @include screens.upright {
        flex: none;
        max-height: none;
      }
    }
    h2 {
      font-size: max(15px, 1.7rem);
      font-weight: 900;
    }
    ul,
    li {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }
    ul {
      gap: 0.8rem;
      margin: 0;
      padding: 0;
      overflow-y: auto;
    }
    li {
      gap: 0.3em;
      padding: 0.7em 0.9em;
      border-radius: 1.2rem;
      background: var(--tf-paper);
      color: var(--tf-night);
      font-size: max(15px, 1.45rem);
      font-weight: 800;
      line-height: 1.3;
    }
    tf-question-picture {
      height: 6em;
    }
    p {
      display: flex;
      align-items: center;
      gap: 0.4em;
      color: #0b6b3a;
      font-weight: 900;
    }
    tf-icon {
      flex: none;
    }
    .why {
      font-size: 0.9em;
      font-weight: 600;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetReview {
  readonly missed = input.required<readonly MissedQuestion[]>();
  /** The set's. */
  readonly language = input.required<Language>();
}
