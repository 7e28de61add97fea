import type { ClassDetail, ClassQuery, ClassSummary, Page } from '@teneffus/contracts';
import { In, IsNull, Not, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { UserRow } from '../accounts/user.entity';
import { pageWindow } from '../database/queries';
import { ClassRow, ClassTeacherRow, PupilRow } from './class.entities';
import { bySchoolNumber, describePupil, naturally } from './pupil-rows';

/** Sorted here, since the embedded database cannot sort Turkish. Of two archived namesakes, the later comes first. */
export async function listClasses(
  manager: EntityManager,
  where: FindOptionsWhere<ClassRow>,
  query: ClassQuery,
): Promise<Page<ClassSummary>> {
  const archivedAt = query.scope === 'archived' ? Not(IsNull()) : IsNull();
  const classes = await manager.find(ClassRow, {
    where: { ...where, archivedAt },
    order: { archivedAt: 'DESC', id: 'ASC' },
  });
  const { skip, take } = pageWindow(query);
  const shown = classes.sort((a, b) => naturally(a.name, b.name)).slice(skip, skip + take);
  return { items: shown.map(await summariser(manager, shown)), total: classes.length };
}

export async function detailOf(manager: EntityManager, row: ClassRow): Promise<ClassDetail> {
  const pupils = (await manager.findBy(PupilRow, { classId: row.id })).sort(bySchoolNumber).map(describePupil);
  const summarise = await summariser(manager, [row]);
  return { ...summarise(row), pupils };
}

async function summariser(manager: EntityManager, rows: ClassRow[]): Promise<(row: ClassRow) => ClassSummary> {
  const classId = In(rows.map(({ id }) => id));
  const pupils = await manager.find(PupilRow, {
    where: { classId, leftAt: IsNull() },
    select: { id: true, classId: true },
  });
  const posts = await manager.findBy(ClassTeacherRow, { classId });
  const teachers = (await manager.findBy(UserRow, { id: In(posts.map(({ userId }) => userId)) }))
    .map(({ id, displayName, disabled }) => ({ id, displayName, disabled }))
    .sort((a, b) => naturally(a.displayName, b.displayName));

  return ({ id, name, aim, showsLeaderboard, archivedAt, movedUpAt }) => ({
    ...{ id, name, aim, showsLeaderboard },
    pupilCount: pupils.filter((pupil) => pupil.classId === id).length,
    isArchived: archivedAt !== null,
    archivedAt: archivedAt?.toISOString() ?? null,
    movedUpAt: movedUpAt?.toISOString() ?? null,
    teachers: teachers.filter((teacher) => posts.some((post) => post.classId === id && post.userId === teacher.id)),
  });
}
