import { Injectable } from '@nestjs/common';
import type { Colleague, Page, PageQuery, ShareClass } from '@teneffus/contracts';
import { DataSource, In, type EntityManager } from 'typeorm';
import { UserRow } from '../accounts/user.entity';
import { lockUntilCommit } from '../database/locks';
import { pageWindow } from '../database/queries';
import { ApiError, notFound } from '../http/api-error';
import { findHerClass, teacherIdsOf } from './class-rows';
import { ClassRow, ClassTeacherRow } from './class.entities';
import { naturally } from './pupil-rows';

/** Who teaches a class. It can be changed in the archive too, or nobody could read a class whose teacher has gone. */
@Injectable()
export class SharingService {
  constructor(private readonly dataSource: DataSource) {}

  async colleagues(query: PageQuery): Promise<Page<Colleague>> {
    const users = (await this.dataSource.manager.find(UserRow, { where: { disabled: false }, order: { id: 'ASC' } }))
      .map(({ id, displayName }) => ({ id, displayName }))
      .sort((a, b) => naturally(a.displayName, b.displayName));
    const { skip, take } = pageWindow(query);
    return { items: users.slice(skip, skip + take), total: users.length };
  }

  share(userId: string, classId: string, change: ShareClass): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'classes');
      await findHerClass(manager, userId, classId);
      await setTeacher(manager, classId, change);
    });
  }

  shareAsAdmin(classId: string, change: ShareClass): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'classes');
      if (!(await manager.existsBy(ClassRow, { id: classId }))) throw notFound('class');
      await setTeacher(manager, classId, change);
    });
  }
}

async function setTeacher(manager: EntityManager, classId: string, { userId, teaches }: ShareClass): Promise<void> {
  const canAnySignIn = (ids: string[]) => manager.existsBy(UserRow, { id: In(ids), disabled: false });
  await manager.delete(ClassTeacherRow, { classId, userId });
  if (teaches) {
    if (!(await canAnySignIn([userId]))) throw notFound('teacher');
    await manager.insert(ClassTeacherRow, { classId, userId });
  } else if (!(await canAnySignIn(await teacherIdsOf(manager, classId)))) {
    throw new ApiError('last-teacher', 'A class keeps at least one teacher who can sign in');
  }
}
