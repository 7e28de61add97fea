import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { WordStanding } from '@teneffus/games/word';
import { Icon } from '@teneffus/ui';
import { StandingFacts } from './standing-facts';

/** The share of solved words that lights each star. They are applause, and are not stored. */
const STAR_SHARES = [0.01, 0.5, 0.85];

/** The ceremony of a class that played as one team. */
@Component({
  selector: 'tf-word-solo-score',
  imports: [Icon, StandingFacts, TranslocoPipe],
  template: `
    <div class="stars" role="img" [attr.aria-label]="'wordBoard.ceremony.stars' | transloco: { count: starCount() }">
      @for (star of stars; track star) {
        <tf-icon name="star" [class.lit]="$index < starCount()" [style.--place]="$index" />
      }
    </div>
    <p class="score">
      <strong data-testid="score">{{ standing().score }}</strong> {{ 'wordBoard.points' | transloco }}
    </p>
    <tf-word-standing-facts class="tf-panel" [standing]="standing()" />
  `,
  styles: `
    @use 'screens';

    :host {
      display: grid;
      justify-items: center;
      font-size: 1rem;

      @include screens.upright {
        font-size: 0.65rem;
      }
    }
    .stars {
      display: flex;
      align-items: end;
      color: rgb(255 255 255 / 22%);
      font-size: 7.5em;
    }
    tf-icon:nth-child(2) {
      font-size: 1.35em;
    }
    .lit {
      --tf-icon-fill: currentColor;
      color: var(--tf-gold);
      animation: tf-pop 500ms calc(400ms + var(--place) * 450ms) var(--tf-spring) backwards;
    }
    .score {
      font-size: 2.6em;
      font-weight: 800;
      animation: tf-rise 600ms;
    }
    strong {
      font-size: 4em;
      font-weight: 900;
      line-height: 1.1;
    }
    tf-word-standing-facts {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.2em 1.6em;
      padding: 0.6em 1.4em;
      font-size: 1.9em;
      font-weight: 800;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SoloScore {
  readonly standing = input.required<WordStanding>();

  protected readonly stars = STAR_SHARES;
  protected readonly starCount = computed(() => {
    const { wordsRight, wordsPlayed } = this.standing();
    return STAR_SHARES.filter((share) => wordsRight / wordsPlayed >= share).length;
  });
}
