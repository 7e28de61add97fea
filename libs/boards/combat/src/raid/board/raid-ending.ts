import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { RaidBoardView, RaidSummary } from '@teneffus/games/combat/raid';
import { LivePodium } from '@teneffus/ui/live';
import { Hero } from '../../scenery/hero';
import { Scenery } from '../../scenery/scenery';
import { HonourRoll } from './honour-roll';

const PODIUM_RANKS = 3;

/** What the class did together, its three hardest hitters, and everyone's share. */
@Component({
  selector: 'tf-raid-ending',
  imports: [Hero, HonourRoll, LivePodium, Scenery, TranslocoPipe],
  template: `
    @let total = summary();
    <tf-scenery [layer]="total.layer" />
    <header role="status">
      <tf-hero [mood]="total.ending === 'won' ? 'glad' : 'ready'" />
      <div>
        <h1>{{ 'raid.ending.' + total.ending | transloco }}</h1>
        @if (total.hits > 0) {
          <p>{{ (total.beaten > 0 ? 'raid.ending.together' : 'raid.ending.hitsOnly') | transloco: total }}</p>
        }
      </div>
    </header>
    @if (places().length > 0) {
      <tf-live-podium [places]="places()" />
    }
    <section class="tf-panel">
      <h2>{{ 'raid.ending.everyone' | transloco }}</h2>
      <tf-honour-roll [allies]="view().allies" [names]="names()" />
    </section>
  `,
  styles: `
    :host {
      position: absolute;
      inset: 0;
      display: grid;
      grid-template-rows: auto minmax(0, 1fr);
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 0.8rem 1.5rem;
      padding: 0.8rem 1.5rem 1.2rem;
    }
    tf-scenery {
      opacity: 0.3;
    }
    header,
    section,
    tf-live-podium {
      position: relative;
      grid-row: 2;
    }
    header {
      display: flex;
      grid-area: 1 / 1 / 2 / 3;
      align-items: center;
      justify-content: center;
      gap: 1.5rem;
      animation: tf-pop 500ms var(--tf-spring);
    }
    header + section {
      grid-column: 1 / 3;
    }
    tf-hero {
      font-size: 9rem;
    }
    h1 {
      color: var(--tf-gold);
      font-size: 5rem;
      font-weight: 900;
      line-height: 1.1;
    }
    p,
    h2 {
      font-size: 2.2rem;
      font-weight: 900;
    }
    section {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      padding: 0.6rem 0.8rem 0.8rem;
    }
    h2 {
      color: var(--tf-mist);
      font-size: 1.9rem;
      text-align: center;
    }
  `,
  host: { 'data-testid': 'ending', '[attr.data-ending]': 'summary().ending' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaidEnding {
  readonly view = input.required<RaidBoardView>();
  readonly summary = input.required<RaidSummary>();
  /** By seat. */
  readonly names = input.required<readonly string[]>();

  protected readonly places = computed(() =>
    this.view()
      .standings.filter(({ rank, score }) => rank <= PODIUM_RANKS && score > 0)
      .map(({ seat, score, rank }) => ({ key: seat, name: this.names()[seat] ?? '', score, rank })),
  );
}
