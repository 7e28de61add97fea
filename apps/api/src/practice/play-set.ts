import { randomInt } from 'node:crypto';
import { MAX_PRACTICE_QUESTIONS } from '@teneffus/contracts';
import { drawQuestions, isComplete, skillOf, type PlaySet } from '@teneffus/questions';
import type { SetRow } from '../sets/set.entities';

/** The set as it is now. A guest's answers are not stored, so no version of it is frozen. */
export function toPlaySet({ id, title, language, forgivesLetters, forgivesSlip, questions }: SetRow): PlaySet {
  const complete = questions.filter(isComplete);
  const isLarge = complete.length > MAX_PRACTICE_QUESTIONS;
  const sent = isLarge ? drawQuestions(complete, MAX_PRACTICE_QUESTIONS, randomInt(2 ** 31)) : complete;
  return {
    ...{ id, title, language, forgivesLetters, forgivesSlip },
    questions: sent.map((question) => ({ ...question, revision: 0, skill: skillOf(question, id) })),
  };
}
