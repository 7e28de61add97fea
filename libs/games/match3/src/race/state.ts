import type { LiveSetup, LiveState, RoomIntent, Seat, Standing } from '@teneffus/engine';
import type { Level } from '../level';
import type { Match3Event, Match3Intent, Match3State } from '../state';

/** A second to look up, and then 3, 2, 1. */
export const COUNTDOWN_MS = 4000;

export interface RaceSetup extends LiveSetup {
  level: Level;
  seconds: number;
}

/** `number` counts her moves and boosters from 1, so a move can only be played on the board that it was meant for. */
export type RaceMove = Match3Intent & { number: number };
export type RaceIntent = RoomIntent | RaceMove;

/** One player's own game. It is replaced and never changed, so those who have not moved yet share one. */
export interface Racer extends Pick<Match3State, 'random' | 'board' | 'tally' | 'movesLeft' | 'boosters'> {
  /** The number of her last move. */
  played: number;
  hasMetGoals: boolean;
}

export type Lane = Standing & Pick<Racer, 'movesLeft' | 'hasMetGoals'>;

/** A move that is worth calling out to the class. */
export interface Feat {
  seat: Seat;
  kind: 'goal' | 'colour-candy' | 'chain' | 'blast';
  /** How many clears followed each other. */
  chain: number;
  points: number;
}

export interface Moved {
  type: 'moved';
  number: number;
  /** As the candy game tells them. Meeting the goals is told as a win, though she plays on. */
  steps: Match3Event[];
}

export type RaceNews =
  | Moved
  | ({ type: 'feat' } & Feat)
  | { type: 'time-added'; ms: number }
  | { type: 'countdown' | 'go' | 'placed' | 'time-up' | 'over' };

export type RaceEvent = RaceNews & { to: Seat | 'board' | 'all' };
export type Emit = (event: RaceEvent) => void;

export interface RaceState extends LiveState {
  level: Level;
  /** What everyone starts with. */
  opening: Racer;
  /** By seat. */
  racers: Racer[];
  /** When the countdown ends. */
  startsAtMs: number;
  /** The class's time, with what the host has added. */
  lengthMs: number;
  /** When the countdown, the class's time or somebody's own next runs out. */
  bellAtMs: number | null;
  /** When the podium comes. Null while the race waits for somebody. */
  closesAtMs: number | null;
  /** As last announced, best first. */
  lanes: readonly Lane[];
  /** The same by seat. Null, or missing, for one who had not scored. */
  places: readonly (number | null)[];
  /** When places are next announced. Null while there is nothing new. */
  announcesAtMs: number | null;
  /** The best since the last announcement. */
  feat: Feat | null;
}
