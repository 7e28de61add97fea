import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MatChipsModule } from '@angular/material/chips';
import { MatIcon } from '@angular/material/icon';
import { MatSelectModule } from '@angular/material/select';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { gameQuerySchema, type GameQuery } from '@teneffus/contracts';
import { Loaded } from '../../core/remote';
import { EmptyState } from '../../shared/empty-state';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { PageHeader } from '../../shared/page-header';
import { PAGINATOR } from '../../shared/paginator';
import { GamesApi } from '../games-api';
import { GameRow } from './game-row';

@Component({
  selector: 'tf-game-list',
  imports: [
    EmptyState,
    ErrorState,
    GameRow,
    LoadingState,
    MatButton,
    MatChipsModule,
    MatIcon,
    PAGINATOR,
    MatSelectModule,
    PageHeader,
    RouterLink,
    TranslocoPipe,
  ],
  templateUrl: './game-list.html',
  styles: `
    .filters {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 12px;
      margin-bottom: 16px;
    }
    .games {
      display: grid;
      gap: 10px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameList {
  private readonly api = inject(GamesApi);
  private readonly router = inject(Router);
  private readonly params = toSignal(inject(ActivatedRoute).queryParams);

  /** The address holds the filters, so that Back returns to them. */
  protected readonly query = computed(() => gameQuerySchema.safeParse(this.params()).data ?? gameQuerySchema.parse({}));
  protected readonly games = new Loaded(this.query, (query) => this.api.list(query));
  protected readonly classNames = toSignal(this.api.classNames(), { initialValue: [] });

  protected show(change: Partial<GameQuery>): void {
    void this.router.navigate([], { queryParams: { page: null, ...change }, queryParamsHandling: 'merge' });
  }
}
