import { createFeature, createReducer, createSelector, on } from '@ngrx/store';
import { CLOSED, enqueue, isHosting, settle, takeUpdate, type LiveRoomState } from './live-state';
import { RoomClockActions, RoomPageActions, RoomSocketActions } from './live.actions';
import { clockAt } from './run-clock';

/** A sleeping device's timers stand still, so nobody knows how old the host's commands are by now. */
function wake(state: LiveRoomState): LiveRoomState {
  const stale = isHosting(state) ? state.outgoing : [];
  const link = state.link === 'offline' ? 'offline' : 'connecting';
  return stale.reduce<LiveRoomState>((next, { command }) => settle(next, command.id, 'expired'), { ...state, link });
}

/** The live driver: it holds what the room has told this device, the run's clock, and the commands under way. */
export const liveFeature = createFeature({
  name: 'liveRoom',
  reducer: createReducer(
    CLOSED,
    on(RoomPageActions.opened, (_, { entry, unsent }) => unsent.reduce(enqueue, { ...CLOSED, entry })),
    on(RoomPageActions.commanded, (state, { command }) => enqueue(state, command)),
    on(RoomPageActions.left, () => CLOSED),

    on(RoomSocketActions.updated, (state, { update, deviceMs }) => takeUpdate(state, update, deviceMs)),
    on(RoomSocketActions.gaveUp, (state, { id, reason }) => settle(state, id, reason)),
    on(RoomSocketActions.lost, (state): LiveRoomState => ({ ...state, link: 'offline' })),
    on(RoomSocketActions.woke, wake),
    on(RoomSocketActions.dismissed, (state, { dismissal }): LiveRoomState => ({
      ...state,
      dismissal,
      link: 'offline',
      outgoing: [],
      offsetMs: null,
    })),

    on(RoomClockActions.ticked, (state, { deviceMs }) =>
      state.offsetMs === null ? state : { ...state, ...clockAt(state.offsetMs, deviceMs) },
    ),
  ),
  extraSelectors: ({ selectRoom, selectOutgoing }) => ({
    selectIsPaused: createSelector(selectRoom, (room) => Boolean(room?.pause)),
    selectPending: createSelector(selectOutgoing, (outgoing) => outgoing.map(({ command }) => command)),
  }),
});
