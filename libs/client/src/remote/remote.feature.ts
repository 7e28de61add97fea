import { createFeature, createReducer, createSelector, on } from '@ngrx/store';
import { catchUp, CLOSED, isCelebrating, makeMove, takesMoves, takeSnapshot, type RemoteState } from './remote-state';
import { PlayApiActions, PlayClockActions, PlayPageActions, PupilActions } from './remote.actions';

/** Makes a change at its time. The change itself may make a turn due, so the clock is read again after it. */
function at(state: RemoteState, wallMs: number, change: (now: RemoteState) => RemoteState): RemoteState {
  return catchUp(change(catchUp(state, wallMs)), wallMs);
}

/** The remote driver: it holds the server's latest snapshot, the run's clock, and the one turn that is under way. */
export const remoteFeature = createFeature({
  name: 'remoteRun',
  reducer: createReducer(
    CLOSED,
    on(PlayPageActions.opened, ({ drawnGame }) => ({ ...CLOSED, drawnGame })),
    on(PlayPageActions.left, () => CLOSED),
    on(PlayPageActions.boardDrawn, (state, { wallMs, game }) =>
      at(state, wallMs, (now) => ({ ...now, drawnGame: game })),
    ),
    on(PlayPageActions.playedOn, (state, { wallMs }) =>
      at(state, wallMs, (now) => ({ ...now, isGoalNews: false, isPaused: false })),
    ),

    on(PupilActions.moved, (state, { wallMs, move }) => at(state, wallMs, (now) => makeMove(now, move))),
    on(PupilActions.drafted, (state, { wallMs, move }) =>
      at(state, wallMs, (now) => (takesMoves(now) ? { ...now, draft: move } : now)),
    ),
    on(PupilActions.paused, (state, { wallMs }) => at(state, wallMs, (now) => ({ ...now, isPaused: true }))),
    on(PupilActions.resumed, (state, { wallMs }) => at(state, wallMs, (now) => ({ ...now, isPaused: false }))),
    on(PlayClockActions.ticked, (state, { wallMs }) => catchUp(state, wallMs)),

    on(PlayApiActions.started, (state, { wallMs, snapshot, unsent }) =>
      at(state, wallMs, (now) => ({
        ...takeSnapshot(now, { ...snapshot, events: [] }),
        clockMs: Math.max(snapshot.clockMs, unsent?.clockMs ?? 0),
        draft: unsent?.draft ?? null,
        // A clock that was left running waits until she is ready.
        isPaused: now.isPaused || (snapshot.deadlineMs !== null && (snapshot.step > 0 || unsent !== null)),
      })),
    ),
    on(PlayApiActions.answered, (state, { wallMs, snapshot }) =>
      at(state, wallMs, (now) => takeSnapshot(now, snapshot)),
    ),
    on(PlayApiActions.keptWaiting, (state) => ({ ...state, isSlow: true })),
    on(PlayApiActions.refused, (_, { code }) => ({ ...CLOSED, failure: code })),
  ),
  extraSelectors: ({ selectRemoteRunState }) => ({
    selectIsCelebrating: createSelector(selectRemoteRunState, isCelebrating),
  }),
});
