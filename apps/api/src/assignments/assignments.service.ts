import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { nextWeekOf } from '@teneffus/contracts';
import type { Assignment, AssignmentDetail, AssignmentSummary, ChangeAssignment } from '@teneffus/contracts';
import type { CreateAssignment, MarkSheet, MarksQuery, Page, PageQuery } from '@teneffus/contracts';
import { DataSource, type EntityManager } from 'typeorm';
import { findHerClass, lockHerClass, teacherIdsOf, teaches } from '../classes/class-rows';
import { pupilsOf } from '../classes/pupil-rows';
import { pageWindow } from '../database/queries';
import { ApiError, notFound } from '../http/api-error';
import { schoolToday } from '../school/calendar';
import { findReadable, mayRead, refuseIfDeleted } from '../sets/set-rows';
import { SetRow } from '../sets/set.entities';
import { AssignmentRow } from './assignment.entity';
import { ClassWork } from './class-work';
import { isFor } from './her-assignment';
import { markSheetOf } from './mark-sheet';
import { chosenPupils, describeAssignment, refuseIfBackwards, refuseIfPast } from './terms';
import { WorkLimits } from './work-limits';

@Injectable()
export class AssignmentsService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly limits: WorkLimits,
  ) {}

  async list(userId: string, classId: string, query: PageQuery): Promise<Page<AssignmentSummary>> {
    const { manager } = this.dataSource;
    await findHerClass(manager, userId, classId);
    const [rows, total] = await manager.findAndCount(AssignmentRow, {
      where: { classId },
      order: { dueOn: 'DESC', createdAt: 'DESC', id: 'ASC' },
      ...pageWindow(query),
    });
    const work = await ClassWork.of(manager, classId);
    const items: AssignmentSummary[] = [];
    for (const row of rows) items.push(work.summarise(row, await work.progress(row)));
    return { items, total };
  }

  async read(userId: string, id: string): Promise<AssignmentDetail> {
    const { manager } = this.dataSource;
    const row = await findTaught(manager, userId, id);
    const work = await ClassWork.of(manager, row.classId);
    const progress = await work.progress(row);
    const set = await setOf(manager, row);
    return {
      ...work.summarise(row, progress),
      set: set && { title: set.title, isAvailable: mayRead(userId, set) && !set.deletedAt },
      work: await work.watch(row, progress),
    };
  }

  async marks(userId: string, classId: string, query: MarksQuery): Promise<MarkSheet> {
    const { manager } = this.dataSource;
    await findHerClass(manager, userId, classId);
    return markSheetOf(manager, classId, query);
  }

  create(userId: string, classId: string, request: CreateAssignment): Promise<Assignment> {
    return this.dataSource.transaction(async (manager) => {
      await lockHerClass(manager, userId, classId);
      const set = request.setId ? await findReadable(manager, userId, request.setId) : null;
      if (set) refuseIfDeleted(set);
      const today = await schoolToday(manager);
      const { opensOn = today, adapts = request.goal.kind === 'right' } = request;
      const pupilIds = await chosenPupils(manager, classId, request.pupilIds ?? null);
      return this.insert(manager, today, { ...request, classId, setId: set?.id ?? null, opensOn, adapts, pupilIds });
    });
  }

  /** Any of the class's teachers may repeat it, for as long as one of them can still use its set. */
  repeat(userId: string, id: string): Promise<Assignment> {
    return this.dataSource.transaction(async (manager) => {
      const row = await findChangeable(manager, userId, id);
      const set = await setOf(manager, row);
      const teacherIds = await teacherIdsOf(manager, row.classId);
      if (set && (set.deletedAt || !teacherIds.some((teacherId) => mayRead(teacherId, set)))) {
        throw new ApiError('set-withdrawn', 'The set is deleted, or no longer shared');
      }
      const remaining = (await pupilsOf(manager, row.classId)).map(({ id }) => id).filter((id) => isFor(row, id));
      if (row.pupilIds && remaining.length === 0) throw new ApiError('pupils-gone', 'Its pupils have left the class');
      const today = await schoolToday(manager);
      const days = nextWeekOf(describeAssignment(row, today));
      return this.insert(manager, today, Object.assign(row, days, { pupilIds: row.pupilIds && remaining }));
    });
  }

  change(userId: string, id: string, { goalCount, pupilIds, ...terms }: ChangeAssignment): Promise<Assignment> {
    return this.dataSource.transaction(async (manager) => {
      const before = await findChangeable(manager, userId, id);
      const today = await schoolToday(manager);
      const row = Object.assign(structuredClone(before), terms);
      row.goal.count = goalCount ?? before.goal.count;
      if (pupilIds !== undefined) row.pupilIds = await chosenPupils(manager, row.classId, pupilIds);
      if (row.dueOn !== before.dueOn) refuseIfPast(row.dueOn, today);
      refuseIfBackwards(row);
      if (row.goal.count > before.goal.count) await this.limits.check(manager, row);
      await manager.update(AssignmentRow, id, row);
      return describeAssignment(row, today);
    });
  }

  /** Its answers stay, for the reports. */
  delete(userId: string, id: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await findChangeable(manager, userId, id);
      await manager.delete(AssignmentRow, id);
    });
  }

  private async insert(manager: EntityManager, today: string, terms: Omit<AssignmentRow, 'id' | 'createdAt'>) {
    const row: AssignmentRow = { ...terms, id: randomUUID(), createdAt: new Date() };
    refuseIfPast(row.dueOn, today);
    refuseIfBackwards(row);
    row.questionIds = await this.limits.check(manager, row);
    await manager.insert(AssignmentRow, row);
    return describeAssignment(row, today);
  }
}

async function findTaught(manager: EntityManager, userId: string, id: string): Promise<AssignmentRow> {
  const row = await manager.findOneBy(AssignmentRow, { id });
  if (!row || !(await teaches(manager, userId, row.classId))) throw notFound('assignment');
  return row;
}

async function findChangeable(manager: EntityManager, userId: string, id: string): Promise<AssignmentRow> {
  await lockHerClass(manager, userId, (await findTaught(manager, userId, id)).classId);
  // Read again, since a colleague may have changed it before the lock was ours.
  return findTaught(manager, userId, id);
}

/** Without its questions. */
async function setOf(manager: EntityManager, { setId }: AssignmentRow): Promise<SetRow | null> {
  const select = { id: true, title: true, ownerId: true, shared: true, deletedAt: true };
  return setId ? manager.findOneOrFail(SetRow, { where: { id: setId }, select }) : null;
}
