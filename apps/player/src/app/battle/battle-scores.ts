import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Entry } from '@teneffus/contracts';
import { Leaderboard } from '../leaderboard/leaderboard';

@Component({
  selector: 'tf-battle-scores',
  imports: [Leaderboard, TranslocoPipe],
  template: `
    <h2>{{ 'battleMenu.bestOf' | transloco: { grade: grade() } }}</h2>
    <tf-leaderboard reachText="battleMenu.layersCleared" [path]="path()" [own]="own()" />
  `,
  styles: ':host { display: grid; gap: 0.7rem } h2 { font-size: max(16px, 1.8rem); font-weight: 900 }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleScores {
  readonly grade = input.required<number>();
  /** The published one, unless given. */
  readonly version = input<number>();
  readonly own = input<Entry>();

  protected readonly path = computed(() => {
    const version = this.version();
    return `battle/leaderboard?pageSize=10&grade=${this.grade()}${version === undefined ? '' : `&version=${version}`}`;
  });
}
