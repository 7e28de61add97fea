import type { QuizState, Round } from './state';

export const isRevealed = (round: Round): round is Round & { tookMs: number } => round.tookMs !== null;

/** What the second go asks: the questions that most seats missed at the first. */
export function missedRounds({ rounds, seatCount }: QuizState): Round[] {
  const isMissed = ({ marks }: Round) => marks.filter(({ right }) => !right).length > seatCount / 2;
  return rounds.filter((round) => !round.isSecondGo && isRevealed(round) && isMissed(round));
}

/** How far the present go has come. */
export function progress(state: QuizState): { asked: number; total: number } {
  const { isSecondGo, rounds, questionCount } = state;
  return isSecondGo
    ? { asked: rounds.length - questionCount, total: missedRounds(state).length }
    : { asked: rounds.length, total: questionCount };
}

/** The question that the dealer must ask next. Null in the first go, where it chooses. */
export function dueQuestionId(state: QuizState): string | null {
  return state.isSecondGo ? (missedRounds(state)[progress(state).asked]?.question.id ?? null) : null;
}
