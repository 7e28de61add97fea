import type { ClassMove } from '@teneffus/contracts';
import { IsNull, type EntityManager } from 'typeorm';
import { lockUntilCommit } from '../database/locks';
import { classKey } from '../games/class-key';
import { ApiError, notFound } from '../http/api-error';
import { LessonRow } from '../pupils/sign-in.entities';
import { ClassRow } from './class.entities';

/** Renames and archives classes as one change, so that 5/A can take the name that 6/A gives up. */
export async function endYear(manager: EntityManager, moves: readonly ClassMove[]): Promise<void> {
  await lockUntilCommit(manager, 'classes');
  const now = new Date();
  for (const { id, from, to } of moves) {
    const row = await manager.findOneBy(ClassRow, { id });
    if (!row) throw notFound('class');
    if (row.archivedAt || row.name !== from) {
      throw new ApiError('class-changed', `${from} has been renamed or archived in the meantime`);
    }
    const change = to === null ? { archivedAt: now } : { name: to, nameKey: classKey(to), movedUpAt: now };
    await manager.update(ClassRow, id, change);
    if (to === null) await manager.delete(LessonRow, { classId: id });
  }
  await refuseNamesakes(manager, moves);
}

async function refuseNamesakes(manager: EntityManager, moves: readonly ClassMove[]): Promise<void> {
  const current = await manager.findBy(ClassRow, { archivedAt: IsNull() });
  const issues = moves.flatMap(({ id, to }, place) => {
    const nameKey = to && classKey(to);
    const isTaken = current.some((other) => other.nameKey === nameKey && other.id !== id);
    return isTaken ? { path: `classes.${place}.to`, message: `Another class would also be named ${to}` } : [];
  });
  if (issues[0]) throw new ApiError('class-name-taken', issues[0].message, { issues });
}
