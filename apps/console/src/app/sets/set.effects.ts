import { inject } from '@angular/core';
import { MatDialog } from '@angular/material/dialog';
import { Router } from '@angular/router';
import { TranslocoService } from '@jsverse/transloco';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { noticeUpgrade, type ApiFailure } from '@teneffus/client';
import type { SetDraft } from '@teneffus/contracts';
import {
  catchError,
  concatMap,
  exhaustMap,
  forkJoin,
  from,
  ignoreElements,
  merge,
  of,
  switchMap,
  tap,
  throwError,
} from 'rxjs';
import { toAction } from '../core/request';
import { Notifier } from '../shared/notifier';
import { selectEditor } from './draft/editor.feature';
import { draftIn, isDirty, type EditorState } from './draft/editor.state';
import { saveNow } from './draft/save-now';
import { SetMenuActions, SetsApiActions } from './set.actions';
import { SetsApi } from './sets-api';
import { titleWithSuffix } from './titles';

/** A copy or an export is of what she sees, even when the server does not have it yet. */
function unsavedDraft(editor: EditorState, id: string): SetDraft | null {
  return editor.summary?.id === id && isDirty(editor) ? draftIn(editor) : null;
}

const copy = createEffect(
  (
    actions = inject(Actions),
    api = inject(SetsApi),
    transloco = inject(TranslocoService),
    editor = inject<Store>(Store).selectSignal(selectEditor),
  ) =>
    actions.pipe(
      ofType(SetMenuActions.copyChosen),
      exhaustMap(({ set }) => {
        const draft = unsavedDraft(editor(), set.id);
        const title = titleWithSuffix((draft ?? set).title, transloco.translate('sets.copySuffix'));
        return (draft ? api.create({ ...draft, title }) : api.copy(set.id, title)).pipe(
          toAction((made) => SetsApiActions.copied({ set: made }), SetsApiActions.refused),
        );
      }),
    ),
  { functional: true },
);

const share = createEffect(
  (actions = inject(Actions), api = inject(SetsApi)) =>
    actions.pipe(
      ofType(SetMenuActions.sharingChosen),
      concatMap(({ set: { id }, shared }) =>
        api.share(id, shared).pipe(toAction((set) => SetsApiActions.sharingChanged({ set }), SetsApiActions.refused)),
      ),
    ),
  { functional: true },
);

const remove = createEffect(
  (actions = inject(Actions), api = inject(SetsApi), store = inject<Store>(Store)) =>
    actions.pipe(
      ofType(SetMenuActions.deleteChosen),
      concatMap(({ set }) =>
        saveNow(store).pipe(
          switchMap(() => api.delete(set.id)),
          toAction(
            () => SetsApiActions.deleted({ set: { ...set, deletedAt: new Date().toISOString() } }),
            SetsApiActions.refused,
          ),
        ),
      ),
    ),
  { functional: true },
);

const restore = createEffect(
  (actions = inject(Actions), api = inject(SetsApi)) =>
    actions.pipe(
      ofType(SetMenuActions.restoreChosen),
      concatMap(({ set: { id } }) =>
        api.restore(id).pipe(toAction((set) => SetsApiActions.restored({ set }), SetsApiActions.refused)),
      ),
    ),
  { functional: true },
);

const openExport = createEffect(
  (
    actions = inject(Actions),
    api = inject(SetsApi),
    dialog = inject(MatDialog),
    editor = inject<Store>(Store).selectSignal(selectEditor),
  ) =>
    actions.pipe(
      ofType(SetMenuActions.exportChosen),
      exhaustMap(({ set }) => {
        const draft = unsavedDraft(editor(), set.id);
        const code = from(import('./export/export-dialog').catch(noticeUpgrade)).pipe(
          catchError(() => throwError((): ApiFailure => ({ code: 'offline' }))),
        );
        return forkJoin([draft ? of({ ...set, ...draft }) : api.get(set.id), code]).pipe(
          tap(([data, { ExportDialog }]) =>
            dialog.open(ExportDialog, { data, width: '55rem', maxWidth: 'calc(100vw - 24px)' }),
          ),
          ignoreElements(),
          catchError((failure: ApiFailure) => of(SetsApiActions.refused({ failure }))),
        );
      }),
    ),
  { functional: true },
);

const tell = createEffect(
  (actions = inject(Actions), notifier = inject(Notifier), router = inject(Router), store = inject<Store>(Store)) =>
    merge(
      actions.pipe(
        ofType(SetsApiActions.copied),
        tap(({ set }) => {
          notifier.show('sets.copied');
          void router.navigate(['/sets', set.id]);
        }),
      ),
      actions.pipe(
        ofType(SetsApiActions.sharingChanged),
        tap(({ set }) => notifier.show(set.shared ? 'sets.shared' : 'sets.unshared')),
      ),
      actions.pipe(
        ofType(SetsApiActions.deleted),
        tap(({ set }) => {
          const run = () => store.dispatch(SetMenuActions.restoreChosen({ set }));
          notifier.show('sets.deleted', { title: set.title }, { label: 'common.undo', run });
        }),
      ),
      actions.pipe(
        ofType(SetsApiActions.restored),
        tap(({ set }) => notifier.show('sets.restored', { title: set.title })),
      ),
      actions.pipe(
        ofType(SetsApiActions.refused),
        tap(({ failure }) => notifier.failure(failure)),
      ),
    ),
  { functional: true, dispatch: false },
);

export const setEffects = { copy, share, remove, restore, openExport, tell };
