import type { Seat, Standing } from '@teneffus/engine';
import type { Level } from '../level';
import { legalSwaps, type Swap } from '../swaps';
import { standingsOf } from './places';
import type { Racer, RaceState } from './state';
import { canPlay, classEndOf, endOf, hasTime, phaseOf, type Phase } from './timing';

/** Her board, without the generator that says what falls next. */
export interface Play extends Omit<Racer, 'random'> {
  swaps: Swap[];
}

export interface RacerView {
  level: Level;
  status: 'lobby' | 'countdown' | 'racing' | 'out-of-moves' | 'time-up' | 'over';
  startsAtMs: number;
  /** Of her own time. Null with no timer. */
  endsAtMs: number | null;
  play: Play;
  /** Null before she scores, and from the end of the class's time until the podium. */
  place: { rank: number; of: number } | null;
}

export interface Lane extends Standing {
  movesLeft: number;
  hasMetGoals: boolean;
  isPlaying: boolean;
}

export interface TrackView {
  level: Level;
  phase: Phase;
  startsAtMs: number;
  /** Of the class's time. */
  endsAtMs: number;
  /** Best first. The board has none at the finish, where a lane that moved would show who has more time. */
  lanes: Lane[];
}

function statusOf(state: RaceState, seat: Seat, { movesLeft }: Racer): RacerView['status'] {
  const phase = phaseOf(state);
  if (phase !== 'racing' && phase !== 'finish') return phase;
  if (movesLeft === 0) return 'out-of-moves';
  return hasTime(state, seat, state.nowMs) ? 'racing' : 'time-up';
}

export function racerView(state: RaceState, seat: Seat): RacerView {
  const racer = state.racers[seat] ?? state.opening;
  const { random, ...shown } = racer;
  const isPlaceKnown = state.stage === 'over' || state.nowMs < classEndOf(state);
  const rank = isPlaceKnown ? state.places[seat] : null;
  return {
    level: state.level,
    status: statusOf(state, seat, racer),
    startsAtMs: state.startsAtMs,
    endsAtMs: endOf(state, seat),
    play: { ...shown, swaps: legalSwaps(racer.board) },
    place: rank ? { rank, of: state.fieldSize } : null,
  };
}

export function trackView(state: RaceState, isPublic: boolean): TrackView {
  const phase = phaseOf(state);
  const laneOf = (standing: Standing): Lane => {
    const { movesLeft, hasMetGoals } = state.racers[standing.seat] ?? state.opening;
    const isPlaying = phase !== 'over' && canPlay(state, standing.seat, state.nowMs);
    return { ...standing, movesLeft, hasMetGoals, isPlaying };
  };
  return {
    level: state.level,
    phase,
    startsAtMs: state.startsAtMs,
    endsAtMs: classEndOf(state),
    lanes: isPublic && phase === 'finish' ? [] : standingsOf(state).map(laneOf),
  };
}
