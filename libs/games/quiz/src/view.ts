import { viewRoll, type Clock, type TeamRoll } from '@teneffus/engine';
import { result, type QuizResult } from './result';
import { dueQuestionId, isRevealed, missedRounds, progress } from './rounds';
import type { QuizForm } from './setup';
import type { Phase, QuizState, Round } from './state';
import { tallyOf, worth, type Tally } from './tally';

/** The question on the screen. The dealer turns its id and order into a face. */
export interface RoundView {
  /** From 0, through both goes. */
  place: number;
  questionId: string;
  order: number[];
  limitMs: number | null;
  clock: Clock | null;
  /** By seat. A card is held up for all to see, so it is no secret. */
  given: (string | null)[];
  /** By seat. Null until the reveal. */
  right: boolean[] | null;
}

export interface QuizView {
  form: QuizForm;
  phase: Phase;
  questionCount: number;
  isSecondGo: boolean;
  /** Of the present go: how many are asked, and how many it has. */
  asked: number;
  total: number;
  /** How many a second go would ask. */
  missedCount: number;
  dueQuestionId: string | null;
  round: RoundView | null;
  /** By seat. `worth` is what its next right answer earns, and `trail` its verdicts in the present go. */
  seats: (Tally & { worth: number; trail: boolean[] })[];
  /** By team, with a class list. After a reveal, it is already the next question's. */
  roll?: TeamRoll[];
  /** Once it is over. */
  result: QuizResult | null;
}

/** Every viewer sees the same. */
export function view(state: QuizState): QuizView {
  const { form, phase, questionCount, isSecondGo, rounds } = state;
  const last = phase === 'asking' || phase === 'revealed' ? rounds.at(-1) : undefined;
  const revealedInGo = rounds.filter((round) => isRevealed(round) && round.isSecondGo === isSecondGo);
  return {
    ...{ form, phase, questionCount, isSecondGo, ...progress(state) },
    missedCount: missedRounds(state).length,
    dueQuestionId: dueQuestionId(state),
    round: last ? roundView(last, rounds.length - 1) : null,
    seats: Array.from({ length: state.seatCount }, (_, seat) => {
      const tally = tallyOf(state, seat);
      const trail = revealedInGo.map(({ marks }) => marks[seat]?.right ?? false);
      return { ...tally, trail, worth: isSecondGo ? 0 : worth(form, tally.streak) };
    }),
    ...(state.roll && { roll: viewRoll(state.roll) }),
    result: phase === 'over' ? result(state) : null,
  };
}

function roundView(round: Round, place: number): RoundView {
  const { question, order, limitMs, clock, marks } = round;
  return {
    ...{ place, order, limitMs, clock, questionId: question.id },
    given: marks.map(({ given }) => given),
    right: isRevealed(round) ? marks.map(({ right }) => right) : null,
  };
}
