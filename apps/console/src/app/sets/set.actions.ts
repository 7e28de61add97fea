import { createActionGroup, props } from '@ngrx/store';
import type { ApiFailure } from '@teneffus/client';
import type { SetSummary } from '@teneffus/contracts';

/** What the list and the editor both offer for a whole set. */
export const SetMenuActions = createActionGroup({
  source: 'Set Menu',
  events: {
    copyChosen: props<{ set: SetSummary }>(),
    sharingChosen: props<{ set: SetSummary; shared: boolean }>(),
    exportChosen: props<{ set: SetSummary }>(),
    deleteChosen: props<{ set: SetSummary }>(),
    restoreChosen: props<{ set: SetSummary }>(),
  },
});

export const SetsApiActions = createActionGroup({
  source: 'Sets API',
  events: {
    copied: props<{ set: SetSummary }>(),
    sharingChanged: props<{ set: SetSummary }>(),
    deleted: props<{ set: SetSummary }>(),
    restored: props<{ set: SetSummary }>(),
    refused: props<{ failure: ApiFailure }>(),
  },
});
