import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_STARS, starsFor, type QuizStanding } from '@teneffus/games/quiz';
import { Icon } from '@teneffus/ui';

/** The result of one pupil, or of a class that played as one team. Its size follows the font's. */
@Component({
  selector: 'tf-star-score',
  imports: [Icon, TranslocoPipe],
  template: `
    @let own = standing();
    <div
      class="stars"
      role="img"
      [attr.aria-label]="'quizBoard.stars' | transloco: { count: lit(), max: stars.length }"
    >
      @for (star of stars; track star) {
        <tf-icon name="star" [class.lit]="star < lit()" [style.--place]="star" />
      }
    </div>
    <p class="score">
      <strong data-testid="score">{{ own.score }}</strong> {{ 'quizBoard.points' | transloco }}
    </p>
    <p class="facts">
      <span>{{ 'quizBoard.rightOf' | transloco: { right: own.rightCount, total: questionCount() } }}</span>
      <span>{{ 'quizBoard.bestStreak' | transloco: { count: own.bestStreak } }}</span>
      @if (own.fixedCount > 0) {
        <span>{{ 'quizBoard.fixed' | transloco: { count: own.fixedCount } }}</span>
      }
    </p>
  `,
  styles: `
    @use './look';

    :host {
      display: grid;
      justify-items: center;
      font-weight: 800;
    }
    .stars {
      --tf-icon-fill: currentColor;
      display: flex;
      align-items: end;
      color: #2a0e68;
      font-size: 3.8em;
    }
    tf-icon:nth-child(2) {
      font-size: 1.35em;
    }
    .lit {
      color: var(--tf-gold);
      animation: tf-pop 500ms calc(300ms + var(--place) * 350ms) var(--tf-spring) backwards;
    }
    strong {
      font-size: 4em;
      font-weight: 900;
      line-height: 1.1;
    }
    .facts {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.4em;
    }
    span {
      padding: 0.25em 0.8em;
      border-radius: 1em;
      background: look.$glass;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StarScore {
  readonly standing = input.required<QuizStanding>();
  readonly questionCount = input.required<number>();

  protected readonly stars = Array.from({ length: MAX_STARS }, (_, star) => star);
  protected readonly lit = computed(() => starsFor(this.standing().rightCount, this.questionCount()));
}
