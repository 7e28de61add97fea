import { DOCUMENT, inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store, type Action } from '@ngrx/store';
import type { Snapshot } from '@teneffus/contracts';
import { distinctUntilChanged, EMPTY, filter, fromEvent, map, merge, switchMap, takeWhile, tap, timer } from 'rxjs';
import type { Observable } from 'rxjs';
import { wallTime } from '../run/run.actions';
import type { Reply } from '../saving/open-api';
import { TurnOutbox } from '../saving/turn-outbox';
import { PlayApi } from './play-api';
import { dueTurn } from './remote-state';
import { PlayApiActions, PlayClockActions, PlayPageActions, PupilActions } from './remote.actions';
import { remoteFeature } from './remote.feature';
import { findUnsent, storeUnsent } from './unsent';

const TICK_MS = 100;
const STORE_EVERY_MS = 1000;
const NOTICEABLE_MS = 1200;

const states = () => inject<Store>(Store).select(remoteFeature.selectRemoteRunState);

/** A request's outcome, and before it a word if it takes long. */
function outcomeOf(request: Observable<Reply<Snapshot>>, received: (snapshot: Snapshot) => Action): Observable<Action> {
  return merge(
    timer(NOTICEABLE_MS).pipe(map(() => PlayApiActions.keptWaiting())),
    request.pipe(map((reply) => (reply.ok ? received(reply.body) : PlayApiActions.refused(reply.failure)))),
  ).pipe(takeWhile(({ type }) => type === PlayApiActions.keptWaiting.type, true));
}

export const remoteEffects = {
  start: createEffect(
    (actions = inject(Actions), api = inject(PlayApi)) =>
      actions.pipe(
        ofType(PlayPageActions.opened, PlayPageActions.left),
        switchMap((action) =>
          'source' in action
            ? outcomeOf(api.start(action.source), (snapshot) =>
                PlayApiActions.started({ snapshot, unsent: findUnsent(snapshot), ...wallTime() }),
              )
            : EMPTY,
        ),
      ),
    { functional: true },
  ),

  sendTurn: createEffect(
    (api = inject(PlayApi)) =>
      states().pipe(
        distinctUntilChanged((a, b) => a.turn === b.turn),
        switchMap(({ snapshot: from, turn }) =>
          from && turn
            ? outcomeOf(api.take(from, turn), (snapshot) => PlayApiActions.answered({ snapshot, ...wallTime() }))
            : EMPTY,
        ),
      ),
    { functional: true },
  ),

  deliverWhatIsLeft: createEffect(
    (actions = inject(Actions), outbox = inject(TurnOutbox)) =>
      actions.pipe(
        ofType(PlayPageActions.left, PlayApiActions.refused),
        tap(() => void outbox.resume()),
      ),
    { functional: true, dispatch: false },
  ),

  /** Each tick changes the state, which arms the next one. */
  tick: createEffect(
    () =>
      states().pipe(
        switchMap((state) => {
          const due = dueTurn(state);
          return due ? timer(Math.min(TICK_MS, due.atMs - state.clockMs)) : EMPTY;
        }),
        map(() => PlayClockActions.ticked(wallTime())),
      ),
    { functional: true },
  ),

  pauseWhenOutOfSight: createEffect(
    (document = inject(DOCUMENT)) =>
      merge(
        fromEvent(document.defaultView ?? window, 'pagehide'),
        fromEvent(document, 'visibilitychange').pipe(filter(() => document.hidden)),
      ).pipe(map(() => PupilActions.paused(wallTime()))),
    { functional: true },
  ),

  storeUnsent: createEffect(
    () =>
      states().pipe(
        distinctUntilChanged(
          (a, b) =>
            a.draft === b.draft &&
            a.isPaused === b.isPaused &&
            Math.floor(a.clockMs / STORE_EVERY_MS) === Math.floor(b.clockMs / STORE_EVERY_MS),
        ),
        tap(({ snapshot, clockMs, draft }) => {
          if (snapshot) storeUnsent({ runId: snapshot.runId, step: snapshot.step, clockMs, draft });
        }),
      ),
    { functional: true, dispatch: false },
  ),
};
