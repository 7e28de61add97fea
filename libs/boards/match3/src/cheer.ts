import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Match3Event } from '@teneffus/games/match3';

const PRAISED_CHAINS = [3, 5, 7];

/** A word that pops up over the candies. */
@Component({
  selector: 'tf-cheer',
  imports: [TranslocoPipe],
  template: `
    @for (cheer of cheers(); track cheer) {
      <strong (animationend)="cheers.set([])">{{ cheer.key | transloco: cheer }}</strong>
    }
  `,
  styles: `
    @use 'screens';

    :host {
      z-index: 1;
      display: grid;
      place-items: start center;
      font-size: 3.6rem;
      pointer-events: none;

      @include screens.upright {
        font-size: 2.3rem;
      }
    }
    strong {
      margin-top: 0.6em;
      padding: 0.15em 0.6em;
      border: 0.08em solid #fff;
      border-radius: 1em;
      background: linear-gradient(#ff8ccb, #e0218a);
      font-weight: 900;
      text-align: center;
      opacity: 0;
      animation: cheer 1100ms;
    }
    @keyframes cheer {
      from {
        transform: scale(0.3) rotate(-14deg);
      }
      18%,
      75% {
        opacity: 1;
        transform: rotate(-4deg);
      }
      to {
        transform: translateY(-1em) rotate(-4deg);
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Cheer {
  /** A list of one, so that each new cheer is a new element and plays again. */
  protected readonly cheers = signal<{ key: string; bonus?: number }[]>([]);

  /** `bonusKey` is the text that says what a bonus is for. */
  celebrate(event: Match3Event, bonusKey: string): void {
    if (event.type === 'cleared' && PRAISED_CHAINS.includes(event.chain)) {
      this.cheers.set([{ key: `candy.cheer.chain${event.chain}` }]);
    } else if (event.type === 'shuffled' && event.isFree) {
      this.cheers.set([{ key: 'candy.cheer.shuffled' }]);
    } else if (event.type === 'ended' && event.bonus > 0) {
      this.cheers.set([{ key: bonusKey, bonus: event.bonus }]);
    }
  }
}
