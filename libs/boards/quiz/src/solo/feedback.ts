import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { TOP_STREAK, type QuizView, type RevealedKey } from '@teneffus/games/quiz';
import type { Language, QuestionType } from '@teneffus/questions';
import { Icon } from '@teneffus/ui';
import { AnswerText, RichText, ShrinkToFit } from '@teneffus/ui/questions';

/** What the owl says of an answer. */
@Component({
  selector: 'tf-quiz-feedback',
  imports: [AnswerText, Icon, RichText, ShrinkToFit, TranslocoPipe],
  template: `
    @let own = view().seats[0];
    @let isTyped = type() === 'text' || type() === 'number';
    <h2 [class.right]="isRight()">
      <tf-icon [name]="isRight() ? 'check' : 'cross'" />
      <span>{{ heading() | transloco }}</span>
      @if (own?.gained; as gained) {
        <b>+{{ gained }}</b>
      }
    </h2>
    <div tfShrinkToFit>
      @if (own && own.gained > 0 && own.streak > 1) {
        <p class="streak">{{ 'quizBoard.solo.inARow' | transloco: { count: own.streak } }}</p>
      }
      @if (isTyped || !isRight()) {
        <p class="answer">
          <small>{{ 'quizBoard.rightAnswer' | transloco }}</small>
          <tf-answer-text [type]="type()" [answers]="key().answers" [language]="language()" [lang]="language()" />
          @if (key().tolerance; as tolerance) {
            ± <tf-answer-text type="number" [answers]="[tolerance]" [language]="language()" />
          }
        </p>
      }
      @if (key().explanation; as explanation) {
        <p><tf-rich-text [lang]="language()" [text]="explanation" /></p>
      }
    </div>
    <p class="tf-unseen">{{ 'quizBoard.spoken.score' | transloco: { score: own?.score } }}</p>
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      min-height: 0;
      border-radius: inherit;
      overflow: hidden;
    }
    h2 {
      display: flex;
      align-items: center;
      gap: 0.3em;
      padding: 0.55em 0.7em;
      background: #ffb3ba;
      font-size: 1.1em;
      font-weight: 900;
      line-height: 1.1;
    }
    .right {
      background: #7be8b0;
    }
    span {
      flex: 1;
    }
    b {
      animation: tf-pop 500ms var(--tf-spring);
    }
    div {
      display: grid;
      gap: 0.5em;
      padding: 0.7em 0.9em;
      overflow: auto;
    }
    div:empty {
      display: none;
    }
    p {
      font-size: calc(1em * var(--fit, 1) * var(--tf-text-scale, 1));
      font-weight: 700;
      line-height: 1.25;
      text-wrap: wrap;
    }
    small {
      display: block;
      color: #5c5f86;
      font-size: max(12px, 0.7em);
    }
    .answer {
      color: #0b6b3a;
      font-weight: 900;
    }
    .streak {
      color: #b8430c;
      font-weight: 900;
    }
  `,
  host: { 'data-testid': 'feedback' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Feedback {
  readonly view = input.required<QuizView>();
  readonly type = input.required<QuestionType>();
  readonly key = input.required<RevealedKey>();
  readonly language = input.required<Language>();

  protected readonly isRight = computed(() => this.view().round?.right?.[0] ?? false);
  protected readonly heading = computed(() => {
    const { isSecondGo, seats, round } = this.view();
    if (!this.isRight()) return round?.given[0] === null ? 'quizBoard.solo.timeUp' : 'quizBoard.solo.wrong';
    return isSecondGo
      ? 'quizBoard.solo.learnt'
      : `quizBoard.solo.praise.${Math.min(seats[0]?.streak ?? 1, TOP_STREAK)}`;
  });
}
