import { Random, type LiveSetup, type QuestionRef } from '@teneffus/engine';
import { drawQuestions, extraKeysOf, faceOf, SetDealer, withFewerChoices } from '@teneffus/questions';
import type { Judging, PlayQuestion, PlaySet, QuestionFace } from '@teneffus/questions';
import type { RevealedKey } from '../dealer';

/** A question as it was dealt. The rules pass its face and its key on to the views, and read neither. */
export interface ShowQuestion {
  ref: QuestionRef;
  face: QuestionFace;
  key: RevealedKey;
  /** Before a pupil's own time factor. */
  limitMs: number;
  /** The places in `face.choices` that a pupil with fewer choices does not get. */
  leftOut: number[];
}

export interface ShowSetup extends LiveSetup {
  speedPoints: boolean;
  judging: Judging;
  /** What a pupil's keyboard needs besides the alphabet. */
  extraKeys: string[];
  questions: ShowQuestion[];
}

export interface ShowOptions extends LiveSetup {
  questionCount: number;
  /** For a question with no limit of its own. Null leaves it to the question's type. */
  seconds: number | null;
  speedPoints: boolean;
}

/** Null for a set with no question. */
export function dealShow(set: PlaySet, options: ShowOptions, seed: number): ShowSetup | null {
  const { teamCount, advancesAlone, speedPoints, questionCount, seconds } = options;
  const { language, forgivesLetters, forgivesSlip } = set;
  const random = Random.fromSeed(~seed);
  const questions = drawQuestions(set.questions, questionCount, seed).map((question) =>
    dealQuestion(set, { ...question, seconds: question.seconds ?? seconds ?? undefined }, random.below(2 ** 31)),
  );
  if (questions.length === 0) return null;
  const judging = { language, forgivesLetters, forgivesSlip };
  return { teamCount, advancesAlone, speedPoints, judging, extraKeys: extraKeysOf(set), questions };
}

/** Each has a seed of its own, so that one question's key has no bearing on how the next is shuffled. */
function dealQuestion(set: PlaySet, question: PlayQuestion, seed: number): ShowQuestion {
  const { question: ref, order = [], limitMs } = new SetDealer(set, seed).ask(question, 'usual');
  const kept = withFewerChoices(question, order, Random.fromSeed(seed));
  const { type, answers, tolerance = '', explanation = '' } = question;
  return {
    ref,
    face: faceOf(question, order),
    key: { answers, explanation, tolerance: type === 'number' ? tolerance : '' },
    limitMs: limitMs ?? 0,
    leftOut: order.flatMap((written, place) => (kept.includes(written) ? [] : [place])),
  };
}
