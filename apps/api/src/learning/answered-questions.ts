import type { PlayQuestion } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import type { AnswerRow } from '../runs/run.entities';
import { toPlayQuestion } from '../sets/publish';
import { QuestionRevisionRow } from '../sets/set.entities';

export type QuestionRef = Pick<AnswerRow, 'setId' | 'questionId' | 'revision'>;

const keyOf = ({ setId, questionId, revision }: QuestionRef) => `${setId} ${revision} ${questionId}`;

/** Reads in one query the revisions that these answers were given to. A generated question has none. */
export async function answeredQuestions(
  manager: EntityManager,
  answers: readonly QuestionRef[],
): Promise<(answer: QuestionRef) => PlayQuestion> {
  const wanted = new Map<string, { setId: string; questionId: string; revision: number }>();
  for (const answer of answers) {
    const { setId, questionId, revision } = answer;
    if (setId !== null) wanted.set(keyOf(answer), { setId, questionId, revision });
  }
  const rows = wanted.size > 0 ? await manager.findBy(QuestionRevisionRow, [...wanted.values()]) : [];
  const questions = new Map(rows.map((row) => [keyOf(row), toPlayQuestion(row)]));
  return (answer) => {
    const question = questions.get(keyOf(answer));
    if (!question) throw new Error(`An answer is to a revision that is not stored: ${keyOf(answer)}`);
    return question;
  };
}
