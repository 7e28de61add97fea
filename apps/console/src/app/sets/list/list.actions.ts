import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { ApiFailure } from '@teneffus/client';
import type { Page, SetQuery, SetSummary } from '@teneffus/contracts';

export const ListPageActions = createActionGroup({
  source: 'Set List Page',
  events: {
    queried: props<{ query: SetQuery }>(),
    closed: emptyProps(),
  },
});

export const ListApiActions = createActionGroup({
  source: 'Set List API',
  events: {
    loaded: props<{ query: SetQuery; page: Page<SetSummary> }>(),
    loadFailed: props<{ failure: ApiFailure }>(),
  },
});
