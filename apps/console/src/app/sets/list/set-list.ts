import { ChangeDetectionStrategy, Component, computed, DestroyRef, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import type { SetQuery } from '@teneffus/contracts';
import { map, tap } from 'rxjs';
import { selectUser } from '../../core/session.state';
import { FirstGame } from '../../first-game/first-game';
import { FirstGameGuide } from '../../first-game/first-game-guide';
import { EmptyState } from '../../shared/empty-state';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { Notice } from '../../shared/notice';
import { PageHeader } from '../../shared/page-header';
import { PAGINATOR } from '../../shared/paginator';
import { NEW_SET, setsWithKeptChanges } from '../draft/kept-changes';
import { FirstSteps } from './first-steps';
import { isFiltered, queryFrom } from './list-query';
import { ListPageActions } from './list.actions';
import { listFeature } from './list.feature';
import { SetCard } from './set-card';
import { SetFilters } from './set-filters';

@Component({
  selector: 'tf-set-list',
  imports: [
    EmptyState,
    ErrorState,
    FirstGameGuide,
    FirstSteps,
    LoadingState,
    MatButton,
    MatIcon,
    PAGINATOR,
    Notice,
    PageHeader,
    RouterLink,
    SetCard,
    SetFilters,
    TranslocoPipe,
  ],
  templateUrl: './set-list.html',
  styles: `
    .cards {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
      gap: 16px;
    }
    tf-notice {
      margin-bottom: 16px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetList {
  private readonly store = inject(Store);
  private readonly router = inject(Router);

  protected readonly firstGame = inject(FirstGame);
  protected readonly query = toSignal(
    inject(ActivatedRoute).queryParams.pipe(
      map(queryFrom),
      tap((query) => this.load(query)),
    ),
    { requireSync: true },
  );
  protected readonly shown = this.store.selectSignal(listFeature.selectShown);
  protected readonly request = this.store.selectSignal(listFeature.selectRequest);
  protected readonly unsaved = setsWithKeptChanges(this.store.selectSignal(selectUser)()?.id ?? '');
  protected readonly hasUnsavedNewSet = this.unsaved.has(NEW_SET);
  protected readonly isFiltered = isFiltered;

  /** Her own sets come first, so the first page tells. */
  protected readonly hasNoOwnSet = computed(() => {
    const shown = this.shown();
    if (!shown || isFiltered(shown.query) || shown.query.page > 1) return false;
    return ['all', 'mine'].includes(shown.query.scope) && shown.page.items[0]?.origin !== 'mine';
  });

  constructor() {
    inject(DestroyRef).onDestroy(() => this.store.dispatch(ListPageActions.closed()));
  }

  protected load(query: SetQuery): void {
    this.store.dispatch(ListPageActions.queried({ query }));
  }

  protected filter(change: Partial<SetQuery>): void {
    const queryParams = { ...change, page: null };
    void this.router.navigate([], { queryParams, queryParamsHandling: 'merge', replaceUrl: true });
  }

  protected turnTo(page: number): void {
    void this.router.navigate([], { queryParams: { page }, queryParamsHandling: 'merge' });
    scrollTo(0, 0);
  }
}
