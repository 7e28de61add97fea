import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Confetti } from '../confetti';
import { useTexts } from '../i18n';
import { Icon } from '../icon';
import { LiveWords } from './live-words';
import { RANKING_TEXTS } from './texts';

/** A child in the lower half of her class hears her points, and not that she is fortieth of forty. */
export const isPlaceTold = (rank: number, of: number) => rank <= Math.max(3, Math.ceil(of / 2));

/** How a game ended for one pupil, or for her team. Its size follows the font's. */
@Component({
  selector: 'tf-my-place',
  imports: [Confetti, Icon, TranslocoPipe],
  template: `
    <div class="medal" [class]="hasMedal() ? 'rank-' + rank() : ''">
      <tf-icon [name]="hasMedal() && rank() === 1 ? 'crown' : 'star'" />
      @if (isTold()) {
        <b [class.long]="rank() > 99">{{ words.ordinal(rank()) }}</b>
      }
    </div>
    @if (isTold()) {
      <p>{{ (isTeam() ? 'ranking.amongTeams' : 'ranking.amongPlayers') | transloco: { count: this.of() } }}</p>
    } @else {
      <p>{{ 'ranking.wellPlayed' | transloco }}</p>
    }
    <p class="score">
      <strong>{{ words.number(score()) }}</strong> {{ 'ranking.points' | transloco: { count: score() } }}
    </p>
    @if (hasMedal()) {
      <tf-confetti [seconds]="5" />
    }
  `,
  styles: `
    @use 'medals';

    @include medals.colours;

    :host {
      display: grid;
      justify-items: center;
      align-content: center;
      gap: 0.4em;
      font-size: 1.5rem;
      font-weight: 900;
      text-align: center;
    }
    .medal {
      display: grid;
      place-content: center;
      justify-items: center;
      width: 7.5em;
      height: 7.5em;
      border-radius: 50%;
      background: linear-gradient(rgb(255 255 255 / 50%), transparent 55%) var(--medal, var(--tf-sky));
      box-shadow:
        inset 0 0 0 0.45em rgb(0 0 0 / 14%),
        0 0 2em rgb(255 255 255 / 30%);
      color: var(--tf-night);
      animation: tf-pop 600ms var(--tf-spring);
    }
    tf-icon {
      --tf-icon-fill: currentColor;
      font-size: 1.4em;
    }
    tf-icon:only-child {
      font-size: 4em;
    }
    b {
      font-size: 2.9em;
      font-weight: 900;
      line-height: 1.05;
    }
    .long {
      font-size: 1.8em;
    }
    strong {
      color: var(--tf-gold);
      font-size: 2em;
      font-weight: 900;
    }
    tf-confetti {
      position: fixed;
    }
  `,
  host: { 'data-testid': 'my-place', '[attr.data-rank]': 'rank()', '[attr.data-score]': 'score()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MyPlace {
  readonly rank = input.required<number>();
  readonly score = input.required<number>();
  /** How many were ranked. */
  readonly of = input.required<number>();
  readonly isTeam = input(false);

  protected readonly words = inject(LiveWords);
  protected readonly isTold = computed(() => this.isTeam() || isPlaceTold(this.rank(), this.of()));
  protected readonly hasMedal = computed(() => this.rank() <= 3 && this.score() > 0);

  constructor() {
    useTexts(RANKING_TEXTS);
  }
}
