import { ChangeDetectionStrategy, Component } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { PageHeader } from '../shared/page-header';
import { BattleLeaderboard } from './battle-leaderboard';

@Component({
  selector: 'tf-leaderboards-page',
  imports: [BattleLeaderboard, PageHeader, TranslocoPipe],
  template: `
    <tf-page-header [heading]="'frame.leaderboards' | transloco" [lead]="'leaderboards.lead' | transloco" />
    <tf-battle-leaderboard />
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LeaderboardsPage {}
