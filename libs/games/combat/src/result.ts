import { entriesOf, type Answer, type Result } from '@teneffus/engine';
import { POINTS_PER_BEST_COMBO } from './formulas';
import type { Checkpoint } from './setup';
import type { CombatState, Ending } from './state';

const FACTS_TO_PRACTISE = 6;

export interface CombatSummary {
  /** Null while it goes on. */
  ending: Ending | null;
  score: number;
  /** The layer that it ended on, or is on. */
  layer: number;
  asked: number;
  right: number;
  bestCombo: number;
  /** Question ids. Those that she has not got right since come first, then the most missed. */
  toPractise: string[];
  /** Where the campaign's next run begins. Null once it is won. */
  next: Checkpoint | null;
}

export type CombatResult = Result & CombatSummary;

export const scoreOf = (state: CombatState) => state.points + state.bestCombo * POINTS_PER_BEST_COMBO;

export function summarise(state: CombatState): CombatSummary {
  const { phase, checkpoint } = state;
  const ending = phase.kind === 'over' ? phase.ending : null;
  const answers = entriesOf(state.answers);
  return {
    ending,
    score: scoreOf(state),
    layer: checkpoint.layer,
    asked: answers.length,
    right: answers.filter(({ right }) => right).length,
    bestCombo: state.bestCombo,
    toPractise: weakest(answers),
    next: ending === 'won' ? null : { ...checkpoint, defeats: checkpoint.defeats + (ending === 'defeated' ? 1 : 0) },
  };
}

export function result(state: CombatState): CombatResult {
  const summary = summarise(state);
  const standings = [{ seat: 0, score: summary.score, rank: 1 }];
  return { ...summary, finished: summary.ending !== null, standings, answers: entriesOf(state.answers) };
}

function weakest(answers: readonly Answer[]): string[] {
  const missed = new Map<string, { misses: number; isLearnt: boolean }>();
  for (const { questionId, right } of answers) {
    const misses = (missed.get(questionId)?.misses ?? 0) + (right ? 0 : 1);
    if (misses > 0) missed.set(questionId, { misses, isLearnt: right });
  }
  return [...missed]
    .sort(([, a], [, b]) => Number(a.isLearnt) - Number(b.isLearnt) || b.misses - a.misses)
    .slice(0, FACTS_TO_PRACTISE)
    .map(([id]) => id);
}
