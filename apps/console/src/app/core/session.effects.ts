import { DOCUMENT, inject } from '@angular/core';
import { Actions, createEffect, ofType, ROOT_EFFECTS_INIT } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import type { ApiFailure } from '@teneffus/client';
import { catchError, EMPTY, exhaustMap, map, of, switchMap, tap } from 'rxjs';
import { Notifier } from '../shared/notifier';
import { toAction } from './request';
import { SessionApi } from './session-api';
import { AccountMenuActions, SessionApiActions, SignInFormActions } from './session.actions';

export const lookForSession = createEffect(
  (actions = inject(Actions), api = inject(SessionApi)) =>
    actions.pipe(
      ofType(ROOT_EFFECTS_INIT),
      switchMap(() =>
        api.current().pipe(toAction((session) => SessionApiActions.found({ session }), SessionApiActions.notFound)),
      ),
    ),
  { functional: true },
);

export const signIn = createEffect(
  (actions = inject(Actions), api = inject(SessionApi)) =>
    actions.pipe(
      ofType(SignInFormActions.submitted),
      exhaustMap(({ credentials }) =>
        api
          .signIn(credentials)
          .pipe(toAction((session) => SessionApiActions.signedIn({ session }), SessionApiActions.signInRefused)),
      ),
    ),
  { functional: true },
);

export const signOut = createEffect(
  (actions = inject(Actions), api = inject(SessionApi), store = inject(Store), notifier = inject(Notifier)) =>
    actions.pipe(
      ofType(AccountMenuActions.signOutChosen),
      exhaustMap(() =>
        // Another tab may have replaced the session, and with it the CSRF token that signing out needs.
        api.current().pipe(
          tap((session) => store.dispatch(SessionApiActions.found({ session }))),
          switchMap(() => api.signOut()),
          catchError((failure: ApiFailure) => {
            if (failure.code === 'not-signed-in') return of(null);
            notifier.failure(failure);
            return EMPTY;
          }),
          map(() => SessionApiActions.signedOut()),
        ),
      ),
    ),
  { functional: true },
);

/** A full load leaves nothing of hers in memory for the next person at a shared computer. */
export const leave = createEffect(
  (actions = inject(Actions), document = inject(DOCUMENT)) =>
    actions.pipe(
      ofType(SessionApiActions.signedOut),
      tap(() => document.location.assign(new URL('sign-in', document.baseURI))),
    ),
  { functional: true, dispatch: false },
);
