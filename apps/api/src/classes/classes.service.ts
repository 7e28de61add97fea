import { Injectable } from '@nestjs/common';
import type {
  ClassDetail,
  ClassQuery,
  ClassSummary,
  CreateClass,
  Page,
  RestoreClass,
  UpdateClass,
} from '@teneffus/contracts';
import { DataSource, In, type EntityManager } from 'typeorm';
import { lockUntilCommit } from '../database/locks';
import { ApiError } from '../http/api-error';
import { claimName, findHerClass, herClassIds, insertClass, lockHerClass } from './class-rows';
import { detailOf, listClasses } from './class-views';
import { ClassRow, PupilRow } from './class.entities';
import { insertPupils } from './pupil-rows';

@Injectable()
export class ClassesService {
  constructor(private readonly dataSource: DataSource) {}

  async list(userId: string, query: ClassQuery): Promise<Page<ClassSummary>> {
    const { manager } = this.dataSource;
    return listClasses(manager, { id: In(await herClassIds(manager, userId)) }, query);
  }

  listSchool(query: ClassQuery): Promise<Page<ClassSummary>> {
    return listClasses(this.dataSource.manager, {}, query);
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

  update(userId: string, id: string, { name, ...settings }: UpdateClass): Promise<ClassDetail> {
    return this.dataSource.transaction(async (manager) => {
      const row = await lockHerClass(manager, userId, id);
      return change(manager, row, { ...settings, ...(await claimName(manager, id, name ?? row.name)) });
    });
  }

  restore(userId: string, id: string, { name }: RestoreClass): Promise<ClassDetail> {
    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'classes');
      const row = await findHerClass(manager, userId, id);
      return change(manager, row, { archivedAt: null, ...(await claimName(manager, id, name ?? row.name)) });
    });
  }

  delete(userId: string, id: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'classes');
      await findHerClass(manager, userId, id);
      if (await manager.existsBy(PupilRow, { classId: id })) {
        throw new ApiError('class-not-empty', 'The class has pupils, counting those who have left. Archive it instead');
      }
      await manager.delete(ClassRow, id);
    });
  }
}

async function change(manager: EntityManager, row: ClassRow, columns: Partial<ClassRow>): Promise<ClassDetail> {
  await manager.update(ClassRow, row.id, columns);
  return detailOf(manager, Object.assign(row, columns));
}
