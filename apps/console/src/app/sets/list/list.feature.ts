import { createFeature, createReducer, on } from '@ngrx/store';
import type { Page, SetQuery, SetSummary } from '@teneffus/contracts';
import { failed, IDLE, PENDING, type Request } from '../../core/request';
import { ListApiActions, ListPageActions } from './list.actions';

interface ListState {
  /** Null while the list is not on screen. */
  query: SetQuery | null;
  /** The last answer stays on screen while the next one loads. */
  shown: { query: SetQuery; page: Page<SetSummary> } | null;
  request: Request;
}

const closed: ListState = { query: null, shown: null, request: IDLE };

export const listFeature = createFeature({
  name: 'setList',
  reducer: createReducer(
    closed,
    on(ListPageActions.queried, (state, { query }): ListState => ({ ...state, query, request: PENDING })),
    on(ListPageActions.closed, () => closed),
    on(ListApiActions.loaded, (state, { query, page }) => ({ ...state, shown: { query, page }, request: IDLE })),
    on(ListApiActions.loadFailed, (state, { failure }) => ({ ...state, request: failed(failure) })),
  ),
});
