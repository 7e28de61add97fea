import { DOCUMENT, inject } from '@angular/core';
import { createEffect } from '@ngrx/effects';
import { createSelector, Store } from '@ngrx/store';
import type { GameTypes } from '@teneffus/engine';
import { distinctUntilChanged, EMPTY, filter, fromEvent, map, switchMap, tap, timer, type Observable } from 'rxjs';
import type { HostedRun } from '../saving/hosted-run';
import { Outbox } from '../saving/outbox';
import { SavedRuns } from '../saving/saved-runs';
import { BoardActions, ClockActions, wallTime } from './run.actions';
import type { RunFeature } from './run.feature';

const TICK_MS = 100;
const SAVE_HERE_EVERY_MS = 1000;
const SAVE_ON_SERVER_EVERY_MS = 5000;

export function createRunEffects<T extends GameTypes>(feature: RunFeature<T>) {
  // A new object for every reading of the clock, so that each tick arms the next one.
  const selectWait = createSelector(feature.selectHosted, feature.selectMsToDeadline, (_, toDeadlineMs) => ({
    toDeadlineMs,
  }));
  const selectProgress = createSelector(feature.selectHosted, feature.selectIsPaused, (hosted, isPaused) => ({
    hosted,
    isPaused,
  }));

  /** The run after each input and each pause, and once in every `everyMs` of run time. */
  const progress = (store: Store, everyMs: number): Observable<HostedRun> =>
    store.select(selectProgress).pipe(
      distinctUntilChanged(
        (a, b) =>
          a.hosted?.run === b.hosted?.run &&
          a.isPaused === b.isPaused &&
          Math.floor((a.hosted?.clockMs ?? 0) / everyMs) === Math.floor((b.hosted?.clockMs ?? 0) / everyMs),
      ),
      map(({ hosted }) => hosted),
      filter((hosted) => hosted !== null),
    );

  return {
    /** A tick only says "look at the time". It comes early when a deadline is nearer than the next one. */
    tick: createEffect(
      (store = inject<Store>(Store)) =>
        store.select(selectWait).pipe(
          switchMap(({ toDeadlineMs }) => (toDeadlineMs === null ? EMPTY : timer(Math.min(TICK_MS, toDeadlineMs)))),
          map(() => ClockActions.ticked(wallTime())),
        ),
      { functional: true },
    ),

    pauseWhenThePageCloses: createEffect(
      (document = inject(DOCUMENT)) =>
        fromEvent(document.defaultView ?? window, 'pagehide').pipe(map(() => BoardActions.paused(wallTime()))),
      { functional: true },
    ),

    saveHere: createEffect(
      (store = inject<Store>(Store), savedRuns = inject(SavedRuns)) =>
        progress(store, SAVE_HERE_EVERY_MS).pipe(tap((hosted) => savedRuns.save(hosted))),
      { functional: true, dispatch: false },
    ),

    saveOnServer: createEffect(
      (store = inject<Store>(Store), outbox = inject(Outbox)) =>
        progress(store, SAVE_ON_SERVER_EVERY_MS).pipe(
          filter(({ kind }) => kind === 'prepared'),
          tap((hosted) => outbox.send(hosted)),
        ),
      { functional: true, dispatch: false },
    ),
  };
}
