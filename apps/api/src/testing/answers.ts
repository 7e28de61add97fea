import { randomUUID } from 'node:crypto';
import { factOf, isRight } from '@teneffus/questions/arithmetic';
import type { EntityManager } from 'typeorm';
import { insertAll } from '../database/queries';
import { AnswerRow, RunRow } from '../runs/run.entities';

export type PastAnswer = Pick<AnswerRow, 'pupilId' | 'questionId' | 'skill' | 'given' | 'right'> & Partial<AnswerRow>;

/** Her answer to a sum. Without `given`, the right one. */
export function sumAnswer(
  pupilId: string,
  questionId: string,
  given?: string,
  more: Partial<AnswerRow> = {},
): PastAnswer {
  const fact = factOf(questionId);
  const typed = given ?? fact.answer;
  return { pupilId, questionId, skill: 'tables', given: typed, right: isRight(fact, typed), ...more };
}

/** Stores answers with no game behind them and no rating, so that a test can give them any date. */
export async function storePastAnswers(manager: EntityManager, answers: readonly PastAnswer[]): Promise<void> {
  const [runId, now] = [randomUUID(), new Date()];
  await manager.insert(RunRow, {
    ...{ id: runId, game: 'battle', rulesVersion: 1, seed: 1, setup: {}, result: {}, status: 'finished', clockMs: 0 },
    ...{ title: '', className: '', classKey: '', createdAt: now },
  });
  const usual = {
    seat: 0,
    setId: null,
    revision: 0,
    timeMs: 3000,
    answeredAt: now,
    assignmentId: null,
    isRetry: false,
  };
  await insertAll(
    manager,
    AnswerRow,
    answers.map((answer, number) => ({ ...usual, runId, number, ...answer })),
  );
}
