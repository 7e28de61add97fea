import type { RandomState } from '@teneffus/engine';
import type { Board } from './candy';
import type { Blast } from './clearing';
import type { Fall } from './dealing';
import type { Booster, Goal, Level } from './level';
import type { Swap } from './swaps';

export interface Match3Setup {
  level: Level;
}

export type Match3Intent = ({ type: 'swap' } & Swap) | { type: 'hammer' | 'bomb'; cell: number } | { type: 'shuffle' };

/** How far the goals have come. */
export interface Tally {
  score: number;
  /** By colour. */
  collected: readonly number[];
  /** The cells that still have it. */
  jelly: readonly number[];
}

export interface Cleared {
  type: 'cleared';
  cells: number[];
  blasts: Blast[];
  made: { cell: number; candy: number }[];
  /** Which of the move's successive clears it is, from 1. */
  chain: number;
  points: number;
  /** After it. */
  tally: Tally;
}

export type Match3Event =
  | ({ type: 'swapped' } & Swap)
  | Cleared
  | ({ type: 'fell' } & Fall)
  | { type: 'shuffled'; cells: number[]; isFree: boolean }
  | { type: 'ended'; outcome: 'won' | 'lost'; bonus: number };

export interface Match3State {
  level: Level;
  random: RandomState;
  nowMs: number;
  board: Board;
  tally: Tally;
  movesLeft: number;
  boosters: Record<Booster, number>;
  outcome: 'won' | 'lost' | null;
}

/** How much a goal still needs. */
export function leftOf(goal: Goal, { score, collected, jelly }: Tally): number {
  if (goal.type === 'jelly') return jelly.length;
  return Math.max(0, goal.count - (goal.type === 'score' ? score : (collected[goal.colour] ?? 0)));
}
