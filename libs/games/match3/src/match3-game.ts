import { createStep, type Game, type Result } from '@teneffus/engine';
import { greedySwap } from './bots';
import { starsFor } from './level';
import { apply, copy, start } from './rules';
import type { Match3Event, Match3Intent, Match3Setup, Match3State } from './state';
import { legalSwaps, type Swap } from './swaps';

export interface Match3View extends Omit<Match3State, 'random' | 'nowMs'> {
  /** The board is handed these, so that it needs no rules to slide a wrong swap back. */
  swaps: Swap[];
  hint: Swap | null;
  stars: number;
}

export interface Match3Result extends Result {
  outcome: Match3State['outcome'];
  score: number;
  stars: number;
}

export interface Match3Types {
  setup: Match3Setup;
  state: Match3State;
  intent: Match3Intent;
  event: Match3Event;
  view: Match3View;
  result: Match3Result;
}

const starsOf = ({ outcome, level, tally }: Match3State) =>
  outcome === 'won' ? Math.max(1, starsFor(level, tally.score)) : 0;
const deadline = () => null;

export const match3Game: Game<Match3Types> = {
  id: 'candy',
  rulesVersion: 1,
  start,
  step: createStep({ copy, deadline, apply }),
  deadline,

  view(state) {
    const { random, nowMs, ...shown } = state;
    const isOn = state.outcome === null;
    return {
      ...shown,
      swaps: isOn ? legalSwaps(state.board) : [],
      hint: isOn ? greedySwap(state) : null,
      stars: starsOf(state),
    };
  },

  result(state) {
    const { outcome, tally } = state;
    const standings = [{ seat: 0, score: tally.score, rank: 1 }];
    return { finished: outcome !== null, standings, answers: [], outcome, score: tally.score, stars: starsOf(state) };
  },
};
