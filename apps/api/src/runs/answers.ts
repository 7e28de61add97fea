import type { Answer } from '@teneffus/engine';
import type { EntityManager } from 'typeorm';
import { withCorrectedVerdicts } from '../corrections/corrected-verdicts';
import { insertAll } from '../database/queries';
import { learnFrom } from '../learning/learn';
import { AnswerRow } from './run.entities';

/** A row as plain data, which may be copied. */
export type AnswerRecord = Pick<AnswerRow, keyof AnswerRow>;

/** The rows for all of a run's answers so far, as yet nobody's and of no set. */
export function answerRows(runId: string, answers: readonly Answer[]): AnswerRecord[] {
  const answeredAt = new Date();
  const isShared = answers.some(({ seat }) => seat > 0);
  const wasRight = new Map<string, boolean>();
  return answers.map((answer, number) => {
    const key = `${answer.seat} ${answer.questionId}`;
    // Teams get a second go together, also those that were right.
    const isRetry = isShared ? wasRight.has(key) : wasRight.get(key) === false;
    wasRight.set(key, answer.right);
    return { ...answer, runId, number, answeredAt, isRetry, setId: null, pupilId: null, assignmentId: null };
  });
}

/** Every game's answers come in here. The number of queries does not grow with theirs. */
export async function recordAnswers(manager: EntityManager, answers: readonly AnswerRecord[]): Promise<void> {
  const rows = await withCorrectedVerdicts(manager, answers);
  await insertAll(manager, AnswerRow, rows);
  await learnFrom(manager, rows);
}
