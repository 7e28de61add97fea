import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { starsFor, type QuizStanding, type ReviewLine } from '@teneffus/games/quiz';
import type { Language } from '@teneffus/questions';
import { Autofocus, Confetti, Icon } from '@teneffus/ui';
import { Owl } from '../owl';
import { StarScore } from '../star-score';
import { Review } from './review';

export interface PersonalBest {
  score: number;
  /** Whether this very run set it. */
  isNew: boolean;
}

@Component({
  selector: 'tf-solo-ending',
  imports: [Autofocus, Confetti, Icon, Owl, Review, StarScore, TranslocoPipe],
  template: `
    <section>
      <tf-owl [mood]="stars() > 0 ? 'glad' : 'curious'" />
      <h1>{{ 'quizBoard.solo.headline.' + stars() | transloco }}</h1>
      <tf-star-score [standing]="standing()" [questionCount]="questionCount()" />
      @if (best(); as best) {
        <p [class.record]="best.isNew">
          <tf-icon name="crown" />
          {{ (best.isNew ? 'quizBoard.solo.record' : 'quizBoard.solo.best') | transloco: best }}
        </p>
      }
      <div>
        <button
          type="button"
          class="tf-button gold"
          tfAutofocus
          [attr.aria-disabled]="!isSettled()"
          (click)="isSettled() && replayed.emit()"
        >
          <tf-icon name="restart" /> {{ 'quizBoard.solo.again' | transloco }}
        </button>
        <button
          type="button"
          class="tf-button quiet"
          [attr.aria-disabled]="!isSettled()"
          (click)="isSettled() && left.emit()"
        >
          {{ leaveText() | transloco }}
        </button>
      </div>
    </section>
    <tf-quiz-review [lines]="review()" [language]="language()" />
    @if (stars() > 0) {
      <tf-confetti [count]="stars() * 30" [seconds]="6" />
    }
  `,
  styles: `
    @use 'screens';
    @use '../look';

    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
      gap: 2rem;

      @include screens.upright {
        display: flex;
        flex-direction: column;
        overflow: hidden auto;
      }
    }
    section {
      display: grid;
      align-content: center;
      justify-items: center;
      gap: 1rem;
      font-size: max(14px, 1.7rem);
      text-align: center;

      @include screens.upright {
        padding-top: 1.2rem;
        font-size: max(14px, 1.2rem);
      }
    }
    tf-owl {
      width: 6.5em;
    }
    h1 {
      @include look.headline(4rem, 2.6rem);
    }
    p,
    div {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      gap: 0.6em;
      font-weight: 900;
    }
    .record {
      --tf-icon-fill: currentColor;
      color: var(--tf-gold);
      font-size: 1.3em;
      animation: tf-pop 500ms 1.3s var(--tf-spring) backwards;
    }
    button {
      font-size: 1.1em;
    }
  `,
  host: { 'data-testid': 'ending' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SoloEnding {
  readonly standing = input.required<QuizStanding>();
  readonly questionCount = input.required<number>();
  readonly review = input.required<readonly ReviewLine[]>();
  readonly best = input.required<PersonalBest | null>();
  readonly language = input.required<Language>();
  readonly leaveText = input.required<string>();
  readonly isSettled = input.required<boolean>();

  readonly replayed = output();
  readonly left = output();

  protected readonly stars = computed(() => starsFor(this.standing().rightCount, this.questionCount()));
}
