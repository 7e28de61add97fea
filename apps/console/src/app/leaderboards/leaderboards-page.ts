import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatTabsModule } from '@angular/material/tabs';
import { TranslocoPipe } from '@jsverse/transloco';
import { PageHeader } from '../shared/page-header';
import { BattleLeaderboard } from './battle-leaderboard';
import { CandyLeaderboard } from './candy-leaderboard';
import { ClassLeaderboard } from './class-leaderboard';

@Component({
  selector: 'tf-leaderboards-page',
  imports: [BattleLeaderboard, CandyLeaderboard, ClassLeaderboard, MatTabsModule, PageHeader, TranslocoPipe],
  template: `
    <tf-page-header [heading]="'frame.leaderboards' | transloco" [lead]="'leaderboards.lead' | transloco" />
    <mat-tab-group mat-stretch-tabs="false" animationDuration="0ms">
      <mat-tab [label]="'leaderboards.battle' | transloco"><tf-battle-leaderboard class="tab" /></mat-tab>
      <mat-tab [label]="'leaderboards.candy' | transloco">
        <ng-template matTabContent><tf-candy-leaderboard class="tab" /></ng-template>
      </mat-tab>
      <mat-tab [label]="'leaderboards.class.tab' | transloco">
        <ng-template matTabContent><tf-class-leaderboard class="tab" /></ng-template>
      </mat-tab>
    </mat-tab-group>
  `,
  styles: '.tab { display: block; margin: 20px 0 4px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LeaderboardsPage {}
