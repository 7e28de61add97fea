import { randomUUID } from 'node:crypto';
import { AIM } from '@teneffus/contracts';
import { IsNull, Not, type EntityManager } from 'typeorm';
import { lockUntilCommit } from '../database/locks';
import { classKey } from '../games/class-key';
import { ApiError, notFound } from '../http/api-error';
import { ClassRow, ClassTeacherRow } from './class.entities';

export function teaches(manager: EntityManager, userId: string, classId: string): Promise<boolean> {
  return manager.existsBy(ClassTeacherRow, { classId, userId });
}

export async function findHerClass(manager: EntityManager, userId: string, classId: string): Promise<ClassRow> {
  if (!(await teaches(manager, userId, classId))) throw notFound('class');
  return manager.findOneByOrFail(ClassRow, { id: classId });
}

export async function herClassIds(manager: EntityManager, userId: string): Promise<string[]> {
  return (await manager.findBy(ClassTeacherRow, { userId })).map(({ classId }) => classId);
}

export async function teacherIdsOf(manager: EntityManager, classId: string): Promise<string[]> {
  return (await manager.findBy(ClassTeacherRow, { classId })).map(({ userId }) => userId);
}

/** Her class, if it may be changed. Until the transaction ends, nobody else changes a class or its list. */
export async function lockHerClass(manager: EntityManager, userId: string, classId: string): Promise<ClassRow> {
  await lockUntilCommit(manager, 'classes');
  const row = await findHerClass(manager, userId, classId);
  if (row.archivedAt) throw new ApiError('class-archived', 'The class is archived. Restore it first');
  return row;
}

/** The columns that give a class this name. The caller holds the `classes` lock. */
export async function claimName(manager: EntityManager, classId: string, name: string) {
  const nameKey = classKey(name);
  if (await manager.existsBy(ClassRow, { id: Not(classId), nameKey, archivedAt: IsNull() })) {
    throw new ApiError('class-name-taken', 'The school has a class of this name');
  }
  return { name, nameKey };
}

export async function insertClass(manager: EntityManager, userId: string, name: string): Promise<ClassRow> {
  await lockUntilCommit(manager, 'classes');
  const id = randomUUID();
  const row: ClassRow = {
    ...{ id, ...(await claimName(manager, id, name)) },
    ...{ aim: AIM.usual, showsLeaderboard: true, createdAt: new Date(), archivedAt: null },
  };
  await manager.insert(ClassRow, row);
  await manager.insert(ClassTeacherRow, { classId: row.id, userId });
  return row;
}
