import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { RaidPupilView, RaidSummary } from '@teneffus/games/combat/raid';
import { Confetti } from '@teneffus/ui';
import { MyPlace } from '@teneffus/ui/live';
import { Hero } from '../../scenery/hero';

const PODIUM_RANKS = 3;

/** How the class did, and her part in it. They fought together, so a place is shown only if it is on the podium. */
@Component({
  selector: 'tf-raid-own-ending',
  imports: [Confetti, Hero, MyPlace, TranslocoPipe],
  template: `
    @let total = summary();
    @let hers = own();
    <header role="status">
      <h1>{{ 'raid.ending.' + total.ending | transloco }}</h1>
      @if (total.hits > 0) {
        <p>{{ (total.beaten > 0 ? 'raid.ending.together' : 'raid.ending.hitsOnly') | transloco: total }}</p>
      }
    </header>
    @if (isOnPodium()) {
      <tf-my-place [rank]="hers.rank" [score]="hers.score" [of]="total.players" />
    } @else {
      <tf-hero [mood]="total.ending === 'won' ? 'glad' : 'ready'" />
      @if (total.ending === 'won') {
        <tf-confetti [seconds]="5" />
      }
    }
    @if (hers.hits > 0) {
      <dl>
        <div class="tf-panel">
          <dt>{{ 'raid.ending.hits' | transloco }}</dt>
          <dd data-testid="my-hits">{{ hers.hits }}</dd>
        </div>
        <div class="tf-panel">
          <dt>{{ 'battle.ending.bestCombo' | transloco }}</dt>
          <dd>{{ hers.bestCombo }}</dd>
        </div>
        @if (!isOnPodium()) {
          <div class="tf-panel">
            <dt>{{ 'raid.ending.points' | transloco }}</dt>
            <dd>{{ hers.score }}</dd>
          </div>
        }
      </dl>
    }
  `,
  styles: `
    @use 'screens';

    :host {
      position: relative;
      display: grid;
      align-content: center;
      justify-items: center;
      gap: 1.6rem;
      min-height: 100%;
      padding: 1rem;
      font-size: max(15px, 2.1rem);
      font-weight: 800;
      text-align: center;

      @include screens.upright {
        font-size: max(15px, 1.6rem);
      }
    }
    h1 {
      color: var(--tf-gold);
      font-size: 1.9em;
      font-weight: 900;
      line-height: 1.15;
    }
    tf-hero {
      font-size: 15rem;
    }
    dl {
      display: grid;
      grid-auto-columns: minmax(0, 8em);
      grid-auto-flow: column;
      justify-content: center;
      gap: 0.5em;
      width: 100%;
      margin: 0;
    }
    dl div {
      display: flex;
      flex-direction: column-reverse;
      justify-content: start;
      padding: 0.5em 0.2em;
    }
    dt {
      flex: 1;
      color: var(--tf-mist);
      font-size: 0.85em;
      line-height: 1.15;
    }
    dd {
      margin: 0;
      font-size: 1.8em;
      font-weight: 900;
    }
  `,
  host: { 'data-testid': 'ending', '[attr.data-ending]': 'summary().ending' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OwnEnding {
  readonly summary = input.required<RaidSummary>();
  readonly own = input.required<RaidPupilView['own']>();

  protected readonly isOnPodium = computed(() => this.own().rank <= PODIUM_RANKS && this.own().score > 0);
}
