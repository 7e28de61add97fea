import { ranked, type Result, type Standing } from '@teneffus/engine';
import { isRevealed } from './rounds';
import type { Mark, QuizState } from './state';
import { tallyOf, type Tally } from './tally';

export type QuizStanding = Standing & Pick<Tally, 'rightCount' | 'bestStreak' | 'fixedCount'>;

export interface QuizResult extends Result {
  standings: QuizStanding[];
  /** The revealed questions, in the order asked. `marks` are by seat. */
  rounds: { questionId: string; isSecondGo: boolean; marks: Mark[] }[];
}

export function result(state: QuizState): QuizResult {
  const revealed = state.rounds.filter(isRevealed);
  const seats = Array.from({ length: state.seatCount }, (_, seat) => {
    const { score, rightCount, bestStreak, fixedCount } = tallyOf(state, seat);
    return { seat, score, rightCount, bestStreak, fixedCount };
  });
  return {
    finished: state.phase === 'over',
    standings: ranked(seats, (a, b) => b.score - a.score),
    rounds: revealed.map(({ question, isSecondGo, marks }) => ({
      questionId: question.id,
      isSecondGo,
      marks: [...marks],
    })),
    answers: revealed.flatMap(({ question: { id, revision, skill }, marks, called, tookMs }) =>
      marks.map((mark, seat) => ({
        ...mark,
        seat,
        questionId: id,
        revision,
        skill,
        timeMs: tookMs,
        ...(called && { by: called[seat] ?? null }),
      })),
    ),
  };
}
