import { HttpClient } from '@angular/common/http';
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import type { BattleBoard, BattleBoardQuery, BattleInfo } from '@teneffus/contracts';
import { ARITHMETIC_GRADES } from '@teneffus/questions/arithmetic';
import { forkJoin } from 'rxjs';
import { Loaded } from '../core/remote';
import { queryParams } from '../core/request';
import { ErrorState } from '../shared/error-state';
import { LoadingState } from '../shared/loading-state';
import { EntryList } from './entry-list';

@Component({
  selector: 'tf-battle-leaderboard',
  imports: [EntryList, ErrorState, LoadingState, MatSelectModule, TranslocoPipe],
  template: `
    @if (loaded.failure(); as failure) {
      <tf-error-state [failure]="failure" (retry)="loaded.reload()" />
    } @else if (loaded.value()?.board; as board) {
      <div class="tf-filters">
        <mat-form-field subscriptSizing="dynamic">
          <mat-label>{{ 'sets.grade' | transloco }}</mat-label>
          <mat-select [value]="query().grade" (valueChange)="show({ grade: $event })">
            @for (grade of grades; track grade) {
              <mat-option [value]="grade">{{ 'common.grade' | transloco: { grade } }}</mat-option>
            }
          </mat-select>
        </mat-form-field>
        <mat-form-field subscriptSizing="dynamic">
          <mat-label>{{ 'leaderboards.table' | transloco }}</mat-label>
          <mat-select [value]="board.version" (valueChange)="show({ version: $event })">
            @for (version of versions(); track version) {
              <mat-option [value]="version">{{ 'publishing.version' | transloco: { version } }}</mat-option>
            }
          </mat-select>
        </mat-form-field>
      </div>
      <tf-entry-list
        reachText="leaderboards.layers"
        [board]="board"
        [query]="query()"
        (paged)="show({ page: $event })"
        (removed)="loaded.reload()"
      />
    } @else {
      <tf-loading-state />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleLeaderboard {
  private readonly http = inject(HttpClient);

  protected readonly grades = ARITHMETIC_GRADES;
  protected readonly query = signal<BattleBoardQuery>({ grade: 3, page: 1, pageSize: 25 });
  protected readonly loaded = new Loaded(this.query, (query) =>
    forkJoin({
      info: this.http.get<BattleInfo>('battle'),
      board: this.http.get<BattleBoard>('battle/leaderboard', { params: queryParams(query) }),
    }),
  );
  protected readonly versions = computed(() => {
    const latest = this.loaded.value()?.info.version ?? 0;
    return Array.from({ length: latest }, (_, back) => latest - back);
  });

  protected show(change: Partial<BattleBoardQuery>): void {
    this.query.update((query) => ({ ...query, page: 1, ...change }));
  }
}
