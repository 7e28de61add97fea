// Who may still play, and when the race is over.
import { isHere, type Seat } from '@teneffus/engine';
import type { Emit, RaceState } from './state';

/** For the last cascade to play out before the podium. */
export const FINISH_MS = 3000;
/** When only those who are away could still play. After an outage, devices do not all come back at once. */
export const AWAY_GRACE_MS = 15_000;

/** `finish`: the class's time or everyone's moves have run out, and the podium is still to come. */
export type Phase = 'lobby' | 'countdown' | 'racing' | 'finish' | 'over';

export const classEndOf = ({ startsAtMs, lengthMs }: RaceState) => startsAtMs + lengthMs;

/** Null for a player with no timer. */
export function endOf({ players, startsAtMs, lengthMs }: RaceState, seat: Seat): number | null {
  const factor = players[seat]?.timeFactor;
  return factor === null ? null : startsAtMs + Math.round(lengthMs * (factor ?? 1));
}

export const hasTime = (state: RaceState, seat: Seat, atMs: number) => atMs < (endOf(state, seat) ?? Infinity);

export const canPlay = (state: RaceState, seat: Seat, atMs: number) =>
  (state.racers[seat]?.movesLeft ?? 0) > 0 && hasTime(state, seat, atMs);

export const seatsOf = ({ players }: RaceState): Seat[] =>
  [...players.keys()].filter((seat) => players[seat]?.presence !== 'removed');

export function phaseOf(state: RaceState): Phase {
  if (state.stage !== 'playing') return state.stage;
  if (state.nowMs < state.startsAtMs) return 'countdown';
  return state.nowMs < classEndOf(state) && state.closesAtMs === null ? 'racing' : 'finish';
}

/** Sets the next bell and the podium's time. It walks all players, so only a player's last move calls it. */
export function reschedule(draft: RaceState, atMs: number): void {
  const seats = seatsOf(draft);
  const playing = seats.filter((seat) => canPlay(draft, seat, atMs));
  const bells = [draft.startsAtMs, classEndOf(draft), ...playing.map((seat) => endOf(draft, seat) ?? 0)];
  const coming = bells.filter((bellMs) => bellMs > atMs);
  draft.bellAtMs = coming.length > 0 ? Math.min(...coming) : null;

  // With nobody there, the network is more likely down than the class done.
  const isDeserted = seats.length === 0 || (playing.length > 0 && !draft.players.some(isHere));
  const waits = playing.some((seat) => isHere(draft.players[seat])) || (isDeserted && atMs < classEndOf(draft));
  const closesAtMs = atMs + (playing.length > 0 ? AWAY_GRACE_MS : FINISH_MS);
  draft.closesAtMs = waits ? null : Math.min(closesAtMs, draft.closesAtMs ?? Infinity);
}

/** The end of a player's own time is told to her alone. */
export function ringBell(draft: RaceState, atMs: number, emit: Emit): void {
  if (atMs === draft.startsAtMs) emit({ type: 'go', to: 'all' });
  else if (atMs === classEndOf(draft)) emit({ type: 'time-up', to: 'all' });
  else for (const seat of seatsOf(draft)) if (endOf(draft, seat) === atMs) emit({ type: 'time-up', to: seat });
  reschedule(draft, atMs);
}
