import { Injectable } from '@nestjs/common';
import type { ClassDetail, ClassQuery, ClassSummary, CreateClass, Page } from '@teneffus/contracts';
import { DataSource, In, IsNull, Not, type EntityManager } from 'typeorm';
import { UserRow } from '../accounts/user.entity';
import { pageWindow } from '../database/queries';
import { findHerClass, insertClass } from './class-rows';
import { ClassRow, ClassTeacherRow, PupilRow } from './class.entities';
import { bySchoolNumber, describePupil, insertPupils, naturally } from './pupil-rows';

@Injectable()
export class ClassesService {
  constructor(private readonly dataSource: DataSource) {}

  async list(userId: string, query: ClassQuery): Promise<Page<ClassSummary>> {
    const { manager } = this.dataSource;
    const hers = (await manager.findBy(ClassTeacherRow, { userId })).map(({ classId }) => classId);
    const archivedAt = query.scope === 'archived' ? Not(IsNull()) : IsNull();
    const classes = (await manager.findBy(ClassRow, { id: In(hers), archivedAt })).sort((a, b) =>
      naturally(a.name, b.name),
    );
    const { skip, take } = pageWindow(query);
    const shown = classes.slice(skip, skip + take);
    const pupils = await manager.find(PupilRow, {
      where: { classId: In(shown.map(({ id }) => id)), leftAt: IsNull() },
      select: { id: true, classId: true },
    });
    const items = shown.map((row) => summarise(row, pupils.filter(({ classId }) => classId === row.id).length));
    return { items, total: classes.length };
  }

  create(userId: string, { name, pupils }: CreateClass): Promise<ClassDetail> {
    return this.dataSource.transaction(async (manager) => {
      const row = await insertClass(manager, userId, name);
      await insertPupils(manager, row.id, pupils);
      return detailOf(manager, row);
    });
  }

  async read(userId: string, id: string): Promise<ClassDetail> {
    const { manager } = this.dataSource;
    return detailOf(manager, await findHerClass(manager, userId, id));
  }
}

function summarise({ id, name, aim, showsLeaderboard, archivedAt }: ClassRow, pupilCount: number): ClassSummary {
  return { id, name, aim, showsLeaderboard, pupilCount, isArchived: archivedAt !== null };
}

async function detailOf(manager: EntityManager, row: ClassRow): Promise<ClassDetail> {
  const pupils = (await manager.findBy(PupilRow, { classId: row.id })).sort(bySchoolNumber).map(describePupil);
  const userIds = (await manager.findBy(ClassTeacherRow, { classId: row.id })).map(({ userId }) => userId);
  const teachers = (await manager.findBy(UserRow, { id: In(userIds) }))
    .map(({ id, displayName }) => ({ id, displayName }))
    .sort((a, b) => naturally(a.displayName, b.displayName));
  return { ...summarise(row, pupils.filter(({ hasLeft }) => !hasLeft).length), pupils, teachers };
}
