import { DOCUMENT, inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store, type Action } from '@ngrx/store';
import { distinctUntilChanged, EMPTY, filter, fromEvent, interval, map, merge, mergeMap, Observable } from 'rxjs';
import { switchMap, tap, timer, withLatestFrom } from 'rxjs';
import { isHosting, type LiveRoomState, type RoomEntry } from './live-state';
import { RoomClockActions, RoomPageActions, RoomSocketActions } from './live.actions';
import { liveFeature } from './live.feature';
import { RoomLine } from './room-line';
import { storeUnsentMoves } from './unsent-moves';
import { DIAL, type Dial } from './wire';

const TICK_MS = 100;
/** Time for one reconnection. Any later, a game would start or stop when nobody expects it. */
export const HOST_COMMAND_LIFE_MS = 10_000;

const states = () => inject<Store>(Store).select(liveFeature.selectLiveRoomState);

function lineTo(entry: RoomEntry, dial: Dial, state$: Observable<LiveRoomState>, document: Document) {
  return new Observable<Action>((subscriber) => {
    const line = new RoomLine(dial, entry, (action) => subscriber.next(action));
    const shown$ = fromEvent(document, 'visibilitychange').pipe(filter(() => !document.hidden));
    subscriber.add(
      merge(
        state$.pipe(tap((state) => line.offer(state))),
        fromEvent(document.defaultView ?? window, 'online').pipe(tap(() => line.networkReturned())),
        shown$.pipe(tap(() => line.woke())),
      ).subscribe(),
    );
    line.connect();
    return () => line.stop();
  });
}

export const liveEffects = {
  stayConnected: createEffect(
    (actions = inject(Actions), dial = inject(DIAL), state$ = states(), document = inject(DOCUMENT)) =>
      actions.pipe(
        ofType(RoomPageActions.opened, RoomPageActions.left),
        switchMap((action) => ('entry' in action ? lineTo(action.entry, dial, state$, document) : EMPTY)),
      ),
    { functional: true },
  ),

  tick: createEffect(
    () =>
      states().pipe(
        map(({ offsetMs }) => offsetMs !== null),
        distinctUntilChanged(),
        switchMap((isRunning) => (isRunning ? interval(TICK_MS) : EMPTY)),
        map(() => RoomClockActions.ticked({ deviceMs: performance.now() })),
      ),
    { functional: true },
  ),

  expireHostCommands: createEffect(
    (actions = inject(Actions)) =>
      actions.pipe(
        ofType(RoomPageActions.commanded),
        withLatestFrom(states()),
        filter(([, state]) => isHosting(state)),
        mergeMap(([{ command }]) =>
          timer(HOST_COMMAND_LIFE_MS).pipe(map(() => RoomSocketActions.gaveUp({ id: command.id, reason: 'expired' }))),
        ),
      ),
    { functional: true },
  ),

  storeUnsentMoves: createEffect(
    () =>
      states().pipe(
        distinctUntilChanged((a, b) => a.outgoing === b.outgoing),
        tap((state) => {
          if (state.entry && !isHosting(state)) storeUnsentMoves(state.entry, state.outgoing);
        }),
      ),
    { functional: true, dispatch: false },
  ),
};
