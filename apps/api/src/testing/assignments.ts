import { randomUUID } from 'node:crypto';
import { addDays, type Assignment, type CreateAssignment, type Today } from '@teneffus/contracts';
import type { EntityManager } from 'typeorm';
import { insertAll } from '../database/queries';
import { AnswerRow, RunRow } from '../runs/run.entities';
import type { Client } from './client';

/** By default, ten right answers in the times tables, due in a week. */
export async function workOf(teacher: Client, change: Partial<CreateAssignment> = {}) {
  const { today } = await teacher.call<Today>('GET', 'school/today');
  return {
    ...{ title: 'Çarpım tablosu', game: 'battle', skills: change.setId || change.game ? [] : ['tables'] },
    ...{ goal: { kind: 'right', count: 10 }, dueOn: addDays(today, 7), ...change },
  };
}

export async function assign(teacher: Client, classId: string, change: Partial<CreateAssignment> = {}) {
  return teacher.call<Assignment>('POST', `classes/${classId}/assignments`, await workOf(teacher, change));
}

/** Stores one run's answers as given just now: `+` is right and `-` wrong, and `r` and `w` the same at a retry. */
export async function storeAnswers(manager: EntityManager, assignmentId: string, pupilId: string, verdicts: string) {
  const [runId, now] = [randomUUID(), new Date()];
  await manager.insert(RunRow, {
    ...{ id: runId, game: 'combat', rulesVersion: 1, seed: 1, setup: {}, title: '', className: '', classKey: '' },
    ...{ status: 'finished', result: {}, clockMs: 0, createdAt: now },
  });
  const rows = Array.from(verdicts, (verdict, number) => ({
    ...{ runId, number, seat: 0, setId: null, questionId: `mul:${number}x2`, revision: 0, skill: 'tables' },
    ...{ given: '0', right: '+r'.includes(verdict), isRetry: 'rw'.includes(verdict), timeMs: 1000 },
    ...{ answeredAt: now, pupilId, assignmentId },
  }));
  await insertAll(manager, AnswerRow, rows);
}
