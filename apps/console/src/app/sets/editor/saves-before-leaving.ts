import { inject } from '@angular/core';
import type { CanDeactivateFn } from '@angular/router';
import { Store } from '@ngrx/store';
import { of, switchMap } from 'rxjs';
import { selectUser } from '../../core/session.state';
import { Confirmer } from '../../shared/confirmer';
import { DraftKeeper } from '../draft/draft-keeper';
import { selectSummary } from '../draft/editor.feature';
import { saveNow } from '../draft/save-now';

/** Sends the last edits on the way out. If they can't be saved, she hears where they are before she goes. */
export const savesBeforeLeaving: CanDeactivateFn<unknown> = (_page, _route, _from, to) => {
  const store = inject<Store>(Store);
  const keeper = inject(DraftKeeper);
  const confirmer = inject(Confirmer);
  const isSignedOut = !store.selectSignal(selectUser)();
  const id = store.selectSignal(selectSummary)()?.id;
  if (isSignedOut || (id && to.url === `/sets/${id}`)) return true;

  return saveNow(store).pipe(
    switchMap((isSaved) => {
      const isKept = keeper.keep();
      if (isSaved) return of(true);
      return confirmer.ask({
        title: 'sets.editor.leave.title',
        message: isKept ? 'sets.editor.leave.kept' : 'sets.editor.leave.lost',
        confirm: 'sets.editor.leave.confirm',
        destructive: !isKept,
      });
    }),
  );
};
