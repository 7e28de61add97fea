import type { Seat } from '@teneffus/engine';
import { isRevealed } from './rounds';
import type { QuizForm } from './setup';
import type { QuizState } from './state';

const POINTS = 100;
/** Teams get none, so that the team with the most right answers wins. */
const STREAK_BONUS: Record<QuizForm, number> = { solo: 25, cards: 0 };
/** From this answer in a row on, the bonus grows no more. */
export const TOP_STREAK = 5;

/** The share of first tries that lights each star. */
const STAR_SHARES = [0.3, 0.6, 0.9];
export const MAX_STARS = STAR_SHARES.length;

/** What a seat has earned from the revealed questions. Only `fixedCount` moves in the second go. */
export interface Tally {
  score: number;
  rightCount: number;
  streak: number;
  bestStreak: number;
  /** Misses put right in the second go. */
  fixedCount: number;
  /** What the last revealed question earned. */
  gained: number;
}

/** What a right answer earns after `streak` others in a row. */
export function worth(form: QuizForm, streak: number): number {
  return POINTS + STREAK_BONUS[form] * Math.min(streak, TOP_STREAK - 1);
}

export function tallyOf({ rounds, form }: QuizState, seat: Seat): Tally {
  const tally: Tally = { score: 0, rightCount: 0, streak: 0, bestStreak: 0, fixedCount: 0, gained: 0 };
  const missed = new Set<string>();
  for (const { marks, isSecondGo, question } of rounds.filter(isRevealed)) {
    const right = marks[seat]?.right ?? false;
    tally.gained = right && !isSecondGo ? worth(form, tally.streak) : 0;
    if (isSecondGo) {
      if (right && missed.has(question.id)) tally.fixedCount++;
      continue;
    }
    if (right) tally.rightCount++;
    else missed.add(question.id);
    tally.score += tally.gained;
    tally.streak = right ? tally.streak + 1 : 0;
    tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
  }
  return tally;
}

/** Out of all the questions drawn, so that stopping early wins no star. */
export function starsFor(rightCount: number, questionCount: number): number {
  return STAR_SHARES.filter((share) => rightCount / questionCount >= share).length;
}
