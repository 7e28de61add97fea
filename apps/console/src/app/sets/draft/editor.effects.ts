import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store, type Action } from '@ngrx/store';
import type { ApiFailure, FailureCode } from '@teneffus/client';
import type { SetDraft, SetSummary } from '@teneffus/contracts';
import {
  auditTime,
  catchError,
  debounceTime,
  filter,
  fromEvent,
  map,
  merge,
  of,
  switchMap,
  takeUntil,
  tap,
  throwError,
  timeout,
  type Observable,
} from 'rxjs';
import { toAction } from '../../core/request';
import { SetsApiActions } from '../set.actions';
import { SetsApi } from '../sets-api';
import { DraftKeeper } from './draft-keeper';
import { EditorApiActions, EditorPageActions } from './editor.actions';
import { selectDraft, selectEditor, selectSaveStatus } from './editor.feature';
import { draftIn } from './editor.state';
import { NEW_SET } from './kept-changes';

export const TYPING_PAUSE_MS = 800;
export const RETRY_MS = 5000;
const LONGEST_UNSAVED_MS = 15_000;
const ANSWER_TIMEOUT_MS = 60_000;
const KEEP_EVERY_MS = 250;
const PASSING: readonly FailureCode[] = ['offline', 'database-unavailable', 'disk-full', 'internal-error'];

const whenLeft = (actions: Actions) =>
  actions.pipe(ofType(EditorPageActions.opened, EditorPageActions.openedBlank, EditorPageActions.closed));

const load = createEffect(
  (actions = inject<Actions>(Actions), api = inject(SetsApi), keeper = inject(DraftKeeper)) =>
    whenLeft(actions).pipe(
      switchMap((action) => {
        if ('blank' in action) {
          return of(EditorApiActions.blankPrepared({ blank: action.blank, kept: keeper.adopt(NEW_SET) }));
        }
        if (!('id' in action)) return [];
        return api
          .get(action.id)
          .pipe(
            toAction(
              (set) => EditorApiActions.loaded({ set, kept: keeper.adopt(set.id) }),
              EditorApiActions.loadFailed,
            ),
          );
      }),
    ),
  { functional: true },
);

const startSaving = createEffect(
  (actions = inject<Actions>(Actions), store = inject(Store)) => {
    const editor = store.selectSignal(selectEditor);
    const status = store.selectSignal(selectSaveStatus);
    const edits = merge(
      store.select(selectDraft),
      actions.pipe(ofType(EditorApiActions.saved, EditorApiActions.newerRevisionFound)),
    );
    return merge(
      edits.pipe(debounceTime(TYPING_PAUSE_MS)),
      edits.pipe(auditTime(LONGEST_UNSAVED_MS)),
      actions.pipe(ofType(EditorPageActions.saveRequested, SetsApiActions.restored)),
      actions.pipe(
        ofType(EditorApiActions.saveFailed),
        filter(({ failure }) => PASSING.includes(failure.code)),
        debounceTime(RETRY_MS),
      ),
      fromEvent(window, 'online'),
      // A phone may never wake a hidden tab again.
      fromEvent(document, 'visibilitychange').pipe(filter(() => document.hidden)),
    ).pipe(
      filter(() => status() === 'waiting' || status() === 'failed'),
      map(() => EditorApiActions.saveStarted({ draft: draftIn(editor()), over: editor().summary })),
    );
  },
  { functional: true },
);

function send(api: SetsApi, draft: SetDraft, over: SetSummary | null): Observable<Action> {
  const saved = map((summary: SetSummary) => EditorApiActions.saved({ draft, summary }));
  if (!over) return api.create(draft).pipe(saved);
  const fetchNewer = api.get(over.id).pipe(map((set) => EditorApiActions.newerRevisionFound({ set })));
  return api.save(over.id, { ...draft, revision: over.revision }).pipe(
    saved,
    catchError((failure: ApiFailure) => (failure.code === 'set-changed' ? fetchNewer : throwError(() => failure))),
  );
}

const save = createEffect(
  (actions = inject<Actions>(Actions), api = inject(SetsApi)) =>
    actions.pipe(
      ofType(EditorApiActions.saveStarted),
      switchMap(({ draft, over }) =>
        send(api, draft, over).pipe(
          timeout({ first: ANSWER_TIMEOUT_MS, with: () => throwError((): ApiFailure => ({ code: 'offline' })) }),
          catchError((failure: ApiFailure) => of(EditorApiActions.saveFailed({ draft, failure }))),
          takeUntil(whenLeft(actions)),
        ),
      ),
    ),
  { functional: true },
);

const keep = createEffect(
  (actions = inject(Actions), store = inject(Store), keeper = inject(DraftKeeper)) =>
    merge(
      store.select(selectEditor).pipe(auditTime(KEEP_EVERY_MS)),
      actions.pipe(ofType(EditorApiActions.saved, EditorPageActions.sideChosen)),
      fromEvent(window, 'pagehide'),
    ).pipe(tap(() => keeper.keep())),
  { functional: true, dispatch: false },
);

export const editorEffects = { load, startSaving, save, keep };
