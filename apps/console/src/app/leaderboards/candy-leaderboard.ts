import { HttpClient } from '@angular/common/http';
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import type { CandyBoard, CandyBoardQuery, CandyInfo } from '@teneffus/contracts';
import { MODE_NAMES, MODES } from '@teneffus/games/match3';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { forkJoin, map, switchMap } from 'rxjs';
import { Loaded } from '../core/remote';
import { queryParams } from '../core/request';
import { SchoolAddress } from '../core/school-address';
import { ErrorState } from '../shared/error-state';
import { LoadingState } from '../shared/loading-state';
import { EntryList } from './entry-list';

@Component({
  selector: 'tf-candy-leaderboard',
  imports: [EntryList, ErrorState, LoadingState, MatSelectModule, TranslocoPipe],
  template: `
    @if (loaded.failure(); as failure) {
      <tf-error-state [failure]="failure" (retry)="loaded.reload()" />
    } @else if (loaded.value(); as found) {
      <div class="tf-filters">
        <mat-form-field subscriptSizing="dynamic">
          <mat-label>{{ 'leaderboards.level' | transloco }}</mat-label>
          <mat-select [value]="found.levelId" (valueChange)="show({ levelId: $event })">
            @for (level of found.levels; track level.id) {
              <mat-option [value]="level.id">{{ $index + 1 }}. {{ level.name[language()] }}</mat-option>
            }
          </mat-select>
        </mat-form-field>
        <mat-form-field subscriptSizing="dynamic">
          <mat-label>{{ 'leaderboards.modeLabel' | transloco }}</mat-label>
          <mat-select [value]="query().mode" (valueChange)="show({ mode: $event })">
            @for (mode of modes; track mode) {
              <mat-option [value]="mode">{{ modeNames[mode][language()] }}</mat-option>
            }
          </mat-select>
        </mat-form-field>
        <mat-form-field subscriptSizing="dynamic">
          <mat-label>{{ 'leaderboards.pack' | transloco }}</mat-label>
          <mat-select [value]="found.board.version" (valueChange)="show({ version: $event })">
            @for (version of versions(); track version) {
              <mat-option [value]="version">{{ 'publishing.version' | transloco: { version } }}</mat-option>
            }
          </mat-select>
        </mat-form-field>
      </div>
      <p>
        {{ 'leaderboards.link' | transloco }} <a target="_blank" rel="noopener" [href]="link()">{{ link() }}</a>
      </p>
      <tf-entry-list
        reachText="levels.starCount"
        effectText="leaderboards.remove.effectOnAll"
        [board]="found.board"
        [query]="query()"
        (paged)="show({ page: $event })"
        (removed)="loaded.reload()"
      />
    } @else {
      <tf-loading-state />
    }
  `,
  styles: 'p { margin-bottom: 16px; overflow-wrap: anywhere }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CandyLeaderboard {
  private readonly http = inject(HttpClient);
  private readonly address = inject(SchoolAddress);

  protected readonly language = inject(LanguageChoice).current;
  protected readonly modes = MODES;
  protected readonly modeNames = MODE_NAMES;
  protected readonly query = signal<CandyBoardQuery>({ levelId: 0, mode: 'classic', page: 1, pageSize: 25 });
  protected readonly link = computed(() => `${this.address.url()}/candy?mode=${this.query().mode}`);
  protected readonly loaded = new Loaded(this.query, (query) =>
    forkJoin([this.packAt(undefined), this.packAt(query.version)]).pipe(
      switchMap(([{ version: latest }, { levels }]) => {
        const levelId = (levels.find(({ id }) => id === query.levelId) ?? levels[0])?.id;
        return this.http
          .get<CandyBoard>('candy/leaderboard', { params: queryParams({ ...query, levelId }) })
          .pipe(map((board) => ({ latest, levels, levelId, board })));
      }),
    ),
  );
  protected readonly versions = computed(() => {
    const latest = this.loaded.value()?.latest ?? 0;
    return Array.from({ length: latest }, (_, back) => latest - back);
  });

  protected show(change: Partial<CandyBoardQuery>): void {
    this.query.update((query) => ({ ...query, page: 1, ...change }));
  }

  private packAt(version: number | undefined) {
    return this.http.get<CandyInfo>('candy', { params: queryParams({ version }) });
  }
}
