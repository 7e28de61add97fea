import { Injectable } from '@nestjs/common';
import type { ClassPlan, ImportRoster, RosterPlan } from '@teneffus/contracts';
import { DataSource, In, IsNull, Not, type EntityManager } from 'typeorm';
import { herClassIds, insertClass } from '../classes/class-rows';
import { ClassRow, PupilRow } from '../classes/class.entities';
import { bySchoolNumber, insertPupils } from '../classes/pupil-rows';
import { lockUntilCommit } from '../database/locks';
import { PupilSessionRow } from '../pupils/sign-in.entities';
import { planImport, type Present } from './plan';

@Injectable()
export class RostersService {
  constructor(private readonly dataSource: DataSource) {}

  /** The dry run and the import make the same plan, so what she was shown is what happens. */
  import(userId: string, request: ImportRoster): Promise<RosterPlan> {
    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'classes');
      const classes = planImport(request, await readPresent(manager, userId));
      const accepted = classes.filter(({ refusal }) => refusal === null);
      if (!request.dryRun) await carryOut(manager, userId, accepted);
      return { classes };
    });
  }
}

async function readPresent(manager: EntityManager, userId: string): Promise<Present> {
  const classes = await manager.findBy(ClassRow, { archivedAt: IsNull() });
  const hers = new Set(await herClassIds(manager, userId));
  const classId = In(classes.map(({ id }) => id).filter((id) => hers.has(id)));
  const pupils = await manager.find(PupilRow, { where: { classId }, order: { createdAt: 'ASC', id: 'ASC' } });
  return { classes, herClassIds: hers, pupils: pupils.sort(bySchoolNumber) };
}

/** Newcomers go in last, when the numbers and the places that they need are free. */
async function carryOut(manager: EntityManager, userId: string, plans: ClassPlan[]): Promise<void> {
  const newcomers = [];
  for (const plan of plans) {
    const classId = (plan.classId ??= (await insertClass(manager, userId, plan.name)).id);
    await changeStored(manager, classId, plan);
    newcomers.push({ classId, names: plan.changes.filter(({ kind }) => kind === 'added').map(({ pupil }) => pupil) });
  }
  for (const { classId, names } of newcomers) await insertPupils(manager, classId, names);
}

async function changeStored(manager: EntityManager, classId: string, { changes, unlisted }: ClassPlan): Promise<void> {
  for (const { kind, pupil, stored } of changes) {
    if (kind === 'added' || !stored) continue;
    await manager.update(PupilRow, stored.id, { ...pupil, classId, leftAt: null });
    if (kind === 'moved') await manager.delete(PupilSessionRow, { pupilId: stored.id, lessonId: Not(IsNull()) });
  }
  for (const { id, leaves, losesNumber } of unlisted) {
    if (losesNumber) await manager.update(PupilRow, id, { number: '' });
    if (!leaves) continue;
    await manager.update(PupilRow, id, { leftAt: new Date() });
    await manager.delete(PupilSessionRow, { pupilId: id });
  }
}
