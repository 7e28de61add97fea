import { Injectable } from '@nestjs/common';
import type { ClassDetail, MovePupils, PupilName, UpdatePupil } from '@teneffus/contracts';
import { DataSource, In, IsNull, Not } from 'typeorm';
import { lockUntilCommit } from '../database/locks';
import { notFound } from '../http/api-error';
import { PupilSessionRow } from '../pupils/sign-in.entities';
import { lockHerClass } from './class-rows';
import { detailOf } from './class-views';
import { PupilRow } from './class.entities';
import { findHerPupil, insertPupils, pupilsOf, refuseUnlessOneClass } from './pupil-rows';

/** A class's list. Each change is checked once it is made, and a refusal rolls it back. */
@Injectable()
export class ClassPupilsService {
  constructor(private readonly dataSource: DataSource) {}

  add(userId: string, classId: string, name: PupilName): Promise<ClassDetail> {
    return this.dataSource.transaction(async (manager) => {
      const schoolClass = await lockHerClass(manager, userId, classId);
      await insertPupils(manager, classId, [name]);
      return detailOf(manager, schoolClass);
    });
  }

  update(userId: string, id: string, { hasLeft, ...change }: UpdatePupil): Promise<ClassDetail> {
    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'classes');
      const pupil = await findHerPupil(manager, userId, id);
      const schoolClass = await lockHerClass(manager, userId, pupil.classId);
      const leftAt = (hasLeft ?? pupil.leftAt) ? (pupil.leftAt ?? new Date()) : null;
      await manager.update(PupilRow, id, { ...change, leftAt });
      refuseUnlessOneClass(await pupilsOf(manager, schoolClass.id));
      if (leftAt) await manager.delete(PupilSessionRow, { pupilId: id });
      return detailOf(manager, schoolClass);
    });
  }

  /** Results name the pupil and not her class, so they go with her. */
  move(userId: string, classId: string, { pupilIds, toClassId }: MovePupils): Promise<ClassDetail> {
    return this.dataSource.transaction(async (manager) => {
      const from = await lockHerClass(manager, userId, classId);
      await lockHerClass(manager, userId, toClassId);
      const { affected } = await manager.update(PupilRow, { id: In(pupilIds), classId }, { classId: toClassId });
      if (affected !== new Set(pupilIds).size) throw notFound('pupil');
      refuseUnlessOneClass(await pupilsOf(manager, toClassId));
      await manager.delete(PupilSessionRow, { pupilId: In(pupilIds), lessonId: Not(IsNull()) });
      return detailOf(manager, from);
    });
  }
}
