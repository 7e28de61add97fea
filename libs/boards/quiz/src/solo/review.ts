import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ReviewLine } from '@teneffus/games/quiz';
import type { Language } from '@teneffus/questions';
import { Icon } from '@teneffus/ui';
import { AnswerText, QuestionPicture, RichText } from '@teneffus/ui/questions';

/** Every question again, with what she gave and what was right. */
@Component({
  selector: 'tf-quiz-review',
  imports: [AnswerText, Icon, QuestionPicture, RichText, TranslocoPipe],
  template: `
    <h2>{{ 'quizBoard.solo.review' | transloco }}</h2>
    <ol tabindex="0" [attr.aria-label]="'quizBoard.solo.review' | transloco">
      @for (line of lines(); track $index) {
        @let outcome = line.first.right ? 'right' : line.second?.right ? 'fixed' : 'wrong';
        <li data-testid="review-line">
          <i role="img" [class]="outcome" [attr.aria-label]="'quizBoard.solo.outcome.' + outcome | transloco">
            <tf-icon [name]="icons[outcome]" />
          </i>
          <div [lang]="language()">
            <tf-rich-text class="prompt" [text]="line.face.prompt" />
            @if (line.first.given === null) {
              <p class="given">{{ 'quizBoard.solo.noAnswer' | transloco }}</p>
            } @else if (!line.first.right) {
              <p class="given">
                {{ 'quizBoard.solo.yourAnswer' | transloco }}:
                <tf-answer-text [type]="line.face.type" [answers]="[line.first.given]" [language]="language()" />
              </p>
            }
            <p class="answer">
              {{ 'quizBoard.rightAnswer' | transloco }}:
              <tf-answer-text [type]="line.face.type" [answers]="line.key.answers" [language]="language()" />
            </p>
            @if (line.key.explanation; as explanation) {
              <tf-rich-text [text]="explanation" />
            }
          </div>
          @if (line.face.picture; as picture) {
            <tf-question-picture [picture]="picture" />
          }
        </li>
      } @empty {
        <li>{{ 'quizBoard.solo.nothingToReview' | transloco }}</li>
      }
    </ol>
  `,
  styles: `
    @use '../look';

    :host {
      @include look.paper;
      display: flex;
      flex: none;
      flex-direction: column;
      padding: 1em 0.4em 1em 1.1em;
      font-size: max(14px, 1.35rem);
      font-weight: 600;
      color-scheme: light;
    }
    h2 {
      color: #5a1fb0;
      font-size: 1.4em;
      font-weight: 900;
    }
    ol {
      margin: 0;
      padding: 0 0.7em 0 0;
      overflow: auto;
      outline-color: #5a1fb0;
    }
    li {
      display: flex;
      gap: 0.7em;
      padding: 0.7em 0;
    }
    li + li {
      border-top: 1px solid #e7defa;
    }
    i {
      display: grid;
      flex: none;
      place-items: center;
      width: 1.9em;
      height: 1.9em;
      border-radius: 50%;
    }
    @each $outcome, $colour in (right: green, fixed: gold, wrong: red) {
      .#{$outcome} {
        background: var(--tf-#{$colour});
      }
    }
    div {
      display: grid;
      flex: 1;
      gap: 0.1em;
      min-width: 0;
    }
    .prompt,
    .answer {
      font-weight: 800;
    }
    .given {
      color: var(--tf-red-deep);
    }
    .answer {
      color: #0b6b3a;
    }
    tf-question-picture {
      flex: none;
      width: 5em;
      height: 4em;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Review {
  readonly lines = input.required<readonly ReviewLine[]>();
  readonly language = input.required<Language>();

  protected readonly icons = { right: 'check', fixed: 'restart', wrong: 'cross' } as const;
}
