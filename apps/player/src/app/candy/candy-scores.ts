import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Entry } from '@teneffus/contracts';
import type { Mode } from '@teneffus/games/match3';
import { Leaderboard } from '../leaderboard/leaderboard';

@Component({
  selector: 'tf-candy-scores',
  imports: [Leaderboard, TranslocoPipe],
  template: `
    <h2>{{ 'candyMap.best' | transloco }}</h2>
    <tf-leaderboard reachText="candyMap.starCount" [path]="path()" [own]="own()" />
  `,
  styles: `
    :host {
      --tf-row: #4a2287;
      display: grid;
      align-content: start;
      gap: 0.7rem;
    }
    h2 {
      font-size: max(16px, 1.8rem);
      font-weight: 900;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CandyScores {
  readonly levelId = input.required<number>();
  readonly mode = input.required<Mode>();
  readonly version = input.required<number>();
  readonly own = input<Entry>();

  protected readonly path = computed(
    () => `candy/leaderboard?pageSize=10&levelId=${this.levelId()}&mode=${this.mode()}&version=${this.version()}`,
  );
}
