import { randomId } from '@teneffus/client';
import type { Question, QuestionContent } from '@teneffus/questions';

/** One random prefix serves them all: drawing an id for each of 20,000 would hold up the page. */
export function withNewIds(questions: readonly QuestionContent[]): Question[] {
  const idPrefix = randomId();
  return questions.map((question, at) => ({ ...question, id: `${idPrefix}${at}` }));
}
