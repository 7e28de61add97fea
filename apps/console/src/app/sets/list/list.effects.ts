import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import type { Page, SetQuery, SetSummary } from '@teneffus/contracts';
import { of, switchMap, type Observable } from 'rxjs';
import { toAction } from '../../core/request';
import { SetsApiActions } from '../set.actions';
import { SetsApi } from '../sets-api';
import { ListApiActions, ListPageActions } from './list.actions';
import { listFeature } from './list.feature';

/** Falls back to the last page when the one asked for has emptied, as after deleting its only set. */
function fetchPage(api: SetsApi, query: SetQuery): Observable<{ query: SetQuery; page: Page<SetSummary> }> {
  return api.list(query).pipe(
    switchMap((page) => {
      const last = Math.max(1, Math.ceil(page.total / query.pageSize));
      return query.page > last ? fetchPage(api, { ...query, page: last }) : of({ query, page });
    }),
  );
}

const load = createEffect(
  (actions = inject(Actions), api = inject(SetsApi), current = inject(Store).selectSignal(listFeature.selectQuery)) =>
    actions.pipe(
      ofType(
        ListPageActions.queried,
        ListPageActions.closed,
        SetsApiActions.sharingChanged,
        SetsApiActions.deleted,
        SetsApiActions.restored,
      ),
      switchMap(() => {
        const query = current();
        return query ? fetchPage(api, query).pipe(toAction(ListApiActions.loaded, ListApiActions.loadFailed)) : [];
      }),
    ),
  { functional: true },
);

export const listEffects = { load };
