// One player's board, played by the candy game's own rules.
import { COLOUR_CANDY } from '../candy';
import type { Level } from '../level';
import { copy, makeMove, meetsGoals, POINTS_PER_MOVE_LEFT, refusalOf, start } from '../rules';
import type { Match3Event, Match3State } from '../state';
import type { Feat, RaceMove, Racer } from './state';

const GOAL_POINTS = 1000;
const FEAT_CHAIN = 4;
const FEAT_POINTS = 1500;

export const goalBonusWith = (movesLeft: number) => GOAL_POINTS + movesLeft * POINTS_PER_MOVE_LEFT;

export interface Turn {
  racer: Racer;
  steps: Match3Event[];
}

function racerOf({ random, board, tally, movesLeft, boosters }: Match3State, played: number, hasMetGoals: boolean) {
  return { random, board, tally, movesLeft, boosters, played, hasMetGoals };
}

export function openingOf(level: Level, seed: number): Racer {
  return racerOf(start({ level }, seed), 0, false);
}

/** Her board after the move, or why it is refused. Stopping at the goals would cost the best players their moves. */
export function takeTurn(level: Level, racer: Racer, move: RaceMove): Turn | string {
  if (move.number <= racer.played) return 'already-played';
  if (move.number !== racer.played + 1) return 'not-the-next-move';
  if (racer.movesLeft === 0) return 'out-of-moves';
  const game = copy({ ...racer, level, nowMs: 0, outcome: null });
  const refusal = refusalOf(game, move);
  if (refusal !== undefined) return refusal;

  const steps: Match3Event[] = [];
  makeMove(game, move, (step) => steps.push(step));
  const hasMetGoals = meetsGoals(game);
  if (hasMetGoals && !racer.hasMetGoals) {
    const bonus = goalBonusWith(game.movesLeft);
    game.tally = { ...game.tally, score: game.tally.score + bonus };
    steps.push({ type: 'ended', outcome: 'won', bonus });
  }
  return { racer: racerOf(game, move.number, hasMetGoals), steps };
}

export function featIn({ racer, steps }: Turn, before: Racer): Omit<Feat, 'seat'> | null {
  const clears = steps.filter((step) => step.type === 'cleared');
  const size = { chain: clears.length, points: racer.tally.score - before.tally.score };
  if (racer.hasMetGoals && !before.hasMetGoals) return { kind: 'goal', ...size };
  if (clears.some(({ made }) => made.some(({ candy }) => candy === COLOUR_CANDY)))
    return { kind: 'colour-candy', ...size };
  if (size.chain >= FEAT_CHAIN) return { kind: 'chain', ...size };
  return size.points >= FEAT_POINTS ? { kind: 'blast', ...size } : null;
}
