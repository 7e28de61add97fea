import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { QuizResult } from '@teneffus/games/quiz';
import { Autofocus, Confetti, ScreenButtons } from '@teneffus/ui';
import { Podium } from '@teneffus/ui/teams';
import { StarScore } from '../star-score';

@Component({
  selector: 'tf-quiz-ceremony',
  imports: [Autofocus, Confetti, Podium, ScreenButtons, StarScore, TranslocoPipe],
  template: `
    @let standings = result().standings;
    <h1 tabindex="-1" tfAutofocus [class.after-podium]="standings.length > 1">
      {{ headline().key | transloco: headline() }}
    </h1>
    @if (standings.length === 1 && standings[0]; as only) {
      <tf-star-score [standing]="only" [questionCount]="playedCount()" />
    } @else {
      <tf-podium [standings]="standings" [teamNames]="teamNames()">
        <ng-template let-place>
          @if (standings[place]; as team) {
            <p>{{ 'quizBoard.rightOf' | transloco: { right: team.rightCount, total: playedCount() } }}</p>
            <p>{{ 'quizBoard.bestStreak' | transloco: { count: team.bestStreak } }}</p>
          }
        </ng-template>
      </tf-podium>
    }
    <footer>
      <tf-screen-buttons />
      <button
        type="button"
        class="tf-button gold"
        [attr.aria-disabled]="!isSettled()"
        (click)="isSettled() && left.emit()"
      >
        {{ 'quizBoard.cards.finish' | transloco }}
      </button>
    </footer>
    <tf-confetti [count]="110" [seconds]="9" />
  `,
  styles: `
    @use 'screens';
    @use '../look';

    :host {
      display: grid;
      grid-template: auto 1fr auto / minmax(0, 1fr);
      align-items: center;
      text-align: center;
    }
    h1 {
      @include look.headline(5rem, 2.6rem);
      margin-top: 2rem;
    }
    .after-podium {
      animation-delay: 1.8s;
    }
    tf-star-score {
      font-size: 2.6rem;

      @include screens.upright {
        font-size: 1.5rem;
      }
    }
    button {
      padding-inline: 1.6em;
      font-size: 2rem;
    }
    footer {
      display: flex;
      justify-content: space-between;
    }
  `,
  host: { 'data-testid': 'ceremony' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Ceremony {
  readonly result = input.required<QuizResult>();
  readonly teamNames = input.required<readonly string[]>();
  readonly isSettled = input.required<boolean>();

  readonly left = output();

  /** Ending early is the teacher's choice, so a class is measured by what it was asked. */
  protected readonly playedCount = computed(() => this.result().rounds.filter(({ isSecondGo }) => !isSecondGo).length);
  protected readonly headline = computed(() => {
    const [first, second] = this.result().standings;
    if (!first || !second) return { key: 'quizBoard.cards.wellDone' };
    if (second.rank === 1) return { key: 'quizBoard.cards.draw' };
    return { key: 'quizBoard.cards.winner', name: this.teamNames()[first.seat] };
  });
}
