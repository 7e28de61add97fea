import type { Seat } from '@teneffus/engine';
import type { Level } from '../level';
import { legalSwaps, type Swap } from '../swaps';
import { lanesOf } from './places';
import type { Lane, Racer, RaceState } from './state';
import { canPlay, classEndOf, endOf, hasTime, phaseOf, seatsOf, type Phase } from './timing';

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

export interface TrackView {
  level: Level;
  phase: Phase;
  startsAtMs: number;
  /** Of the class's time. */
  endsAtMs: number;
  /** Best first. On the board they stand still after the class's time, or one would show who has more. */
  lanes: readonly Lane[];
}

/** The teacher's own device shows whom she would cut short. */
export interface RemoteView extends TrackView {
  playing: Seat[];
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
    place: rank ? { rank, of: state.lanes.length } : null,
  };
}

export function boardView(state: RaceState): TrackView {
  const { level, startsAtMs, lanes } = state;
  return { level, phase: phaseOf(state), startsAtMs, endsAtMs: classEndOf(state), lanes };
}

export function remoteView(state: RaceState): RemoteView {
  const playing = seatsOf(state).filter((seat) => state.stage === 'playing' && canPlay(state, seat, state.nowMs));
  return { ...boardView(state), lanes: lanesOf(state), playing };
}
