import { randomUUID } from 'node:crypto';
import { AIM } from '@teneffus/contracts';
import { IsNull, type EntityManager } from 'typeorm';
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

export async function insertClass(manager: EntityManager, userId: string, name: string): Promise<ClassRow> {
  await lockUntilCommit(manager, 'classes');
  const nameKey = classKey(name);
  if (await manager.existsBy(ClassRow, { nameKey, archivedAt: IsNull() })) {
    throw new ApiError('class-name-taken', 'The school has a class of this name');
  }
  const row: ClassRow = {
    ...{ id: randomUUID(), name, nameKey },
    ...{ aim: AIM.usual, showsLeaderboard: true, createdAt: new Date(), archivedAt: null },
  };
  await manager.insert(ClassRow, row);
  await manager.insert(ClassTeacherRow, { classId: row.id, userId });
  return row;
}
