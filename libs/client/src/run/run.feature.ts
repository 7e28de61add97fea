import { createFeatureSelector, createReducer, createSelector, on } from '@ngrx/store';
import { advance, HOST, replay, type Game, type GameTypes, type Intent } from '@teneffus/engine';
import type { HostedRun } from '../saving/hosted-run';
import { BoardActions, ClockActions, GamePageActions } from './run.actions';

export interface ActiveRun<T extends GameTypes> {
  hosted: HostedRun<T>;
  state: T['state'];
  /** From the latest step that emitted any, so that a quiet step right after it hides nothing from the board. */
  events: T['event'][];
  /** The wall time at which the run time was `hosted.clockMs`. Null while paused. */
  syncedAtWallMs: number | null;
}

export type RunFeature<T extends GameTypes> = ReturnType<typeof createRunFeature<T>>;

/** The local driver: a reducer that steps any game's engine, and the selectors that a page needs. */
export function createRunFeature<T extends GameTypes>(game: Game<T>) {
  /** Brings the run up to the wall time, passing deadlines on the way, and then applies the host's intent. */
  function catchUp(active: ActiveRun<T>, wallMs: number, move?: { id: string; intent: Intent }): ActiveRun<T> {
    const { hosted, state, syncedAtWallMs } = active;
    const clockMs = hosted.clockMs + (syncedAtWallMs === null ? 0 : wallMs - syncedAtWallMs);
    const input = move && { ...(move.intent as T['intent']), id: move.id, seat: HOST, atMs: clockMs };
    const step = advance(game, { state, inputCount: hosted.run.inputs.length }, clockMs, input);
    const hasMoved = step.accepted.length > 0;
    const run = hasMoved ? { ...hosted.run, inputs: [...hosted.run.inputs, ...step.accepted] } : hosted.run;
    return {
      hosted: { ...hosted, clockMs, run },
      state: step.state,
      events: step.events.length > 0 ? step.events : active.events,
      syncedAtWallMs: syncedAtWallMs === null ? null : wallMs,
    };
  }

  const reducer = createReducer<ActiveRun<T> | null>(
    null,
    on(GamePageActions.opened, (_, action) => {
      if (action.game !== game.id) return null;
      const hosted = action.hosted as HostedRun<T>;
      return { hosted, state: replay(game, hosted.run).state, events: [], syncedAtWallMs: null };
    }),
    on(GamePageActions.left, () => null),
    on(BoardActions.intended, (active, move) => active && catchUp(active, move.wallMs, move)),
    on(BoardActions.paused, (active, { wallMs }) => active && { ...catchUp(active, wallMs), syncedAtWallMs: null }),
    on(BoardActions.resumed, (active, { wallMs }) => active && { ...catchUp(active, wallMs), syncedAtWallMs: wallMs }),
    on(ClockActions.ticked, (active, { wallMs }) => active && catchUp(active, wallMs)),
  );

  const name = `${game.id}Run`;
  const selectActive = createFeatureSelector<ActiveRun<T> | null>(name);
  const selectState = createSelector(selectActive, (active) => active?.state ?? null);
  const selectIsPaused = createSelector(selectActive, (active) => active?.syncedAtWallMs === null);

  return {
    game,
    name,
    reducer,
    selectIsPaused,
    selectHosted: createSelector(selectActive, (active) => active?.hosted ?? null),
    selectEvents: createSelector(selectActive, (active) => active?.events),
    selectView: createSelector(selectState, (state): T['view'] | null => state && game.view(state, HOST)),
    /** Null when time cannot change anything: in a pause, or while the game waits for a person. */
    selectMsToDeadline: createSelector(selectActive, selectIsPaused, (active, isPaused) => {
      const deadlineMs = active && !isPaused ? game.deadline(active.state) : null;
      return active && deadlineMs !== null ? deadlineMs - active.hosted.clockMs : null;
    }),
  };
}
