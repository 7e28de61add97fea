import { Random } from '@teneffus/engine';
import { cardMisfit, drawOrder, drawQuestions, faceOf } from '@teneffus/questions';
import type { Pace, PlayQuestion, PlaySet } from '@teneffus/questions';
import type { CardOptions, QuizSetup } from './setup';

/** By question id. Those seen least are drawn first. */
export type TimesSeen = ReadonlyMap<string, number>;

export const suitsCards = (question: PlayQuestion) => cardMisfit(question) === null;

/** Null for a set with no question. */
export function dealSolo(
  set: PlaySet,
  { questionCount, pace }: { questionCount: number; pace: Pace },
  seed: number,
  timesSeen?: TimesSeen,
): QuizSetup | null {
  const questions = draw(set.questions, questionCount, seed, timesSeen);
  if (questions.length === 0) return null;
  return { form: 'solo', seatCount: 1, offersSecondGo: true, set: { ...set, questions }, pace, usualSeconds: null };
}

/** Null for a set with no question that one card can answer. */
export function dealCards(set: PlaySet, options: CardOptions, seed: number, timesSeen?: TimesSeen): QuizSetup | null {
  const drawn = draw(set.questions.filter(suitsCards), options.questionCount, seed, timesSeen);
  if (drawn.length === 0) return null;
  const random = Random.fromSeed(~seed);
  return {
    form: 'cards',
    seatCount: options.teamCount,
    offersSecondGo: options.secondGo,
    set: { ...set, questions: drawn.map((question) => withFixedLetters(question, random)) },
    pace: options.thinkSeconds === null ? 'off' : 'usual',
    usualSeconds: options.thinkSeconds,
  };
}

function draw(questions: PlayQuestion[], count: number, seed: number, timesSeen?: TimesSeen): PlayQuestion[] {
  const timesOf = ({ id }: PlayQuestion) => timesSeen?.get(id) ?? 0;
  return drawQuestions(questions, questions.length, seed)
    .sort((a, b) => timesOf(a) - timesOf(b))
    .slice(0, count);
}

/** The key is printed before the game, so the choices are shuffled now and never again. */
function withFixedLetters(question: PlayQuestion, random: Random): PlayQuestion {
  if (question.type !== 'choice') return question;
  return { ...question, choices: faceOf(question, drawOrder(question, random)).choices, keepOrder: true };
}
