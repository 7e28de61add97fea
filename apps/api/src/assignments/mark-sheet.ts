import { MAX_MARK_COLUMNS, type ListedPupil, type Mark, type MarkSheet, type MarksQuery } from '@teneffus/contracts';
import { Between, LessThanOrEqual, type EntityManager } from 'typeorm';
import { AssignmentRow } from './assignment.entity';
import { ClassWork } from './class-work';

export async function markSheetOf(manager: EntityManager, classId: string, query: MarksQuery): Promise<MarkSheet> {
  const work = await ClassWork.of(manager, classId);
  const { from = '-infinity', to = 'infinity' } = query;
  const [latest, total] = await manager.findAndCount(AssignmentRow, {
    where: { classId, opensOn: LessThanOrEqual(work.today), dueOn: Between(from, to) },
    order: { dueOn: 'DESC', createdAt: 'DESC' },
    take: MAX_MARK_COLUMNS,
  });
  const assignments = latest.reverse();

  const columns: ((pupil: ListedPupil) => Mark)[] = [];
  for (const row of assignments) {
    const progress = await work.progress(row);
    columns.push((pupil) => {
      const hers = progress.get(pupil);
      if (!hers?.lastPlayedAt) return hers ? 'not-started' : 'not-set';
      return { mark: hers.mark, isFinished: hers.finishedAt !== null, isLate: work.isLate(row, hers) };
    });
  }
  const rows = work.pupils.map((pupil) => {
    const marks = columns.map((markOf) => markOf(pupil));
    return { pupil, marks, average: averageOf(marks) };
  });
  return { assignments: assignments.map(({ id, title, goal, dueOn }) => ({ id, title, goal, dueOn })), total, rows };
}

/** To one decimal place. Whether work that was never begun is a 0 is for the teacher to say. */
function averageOf(marks: readonly Mark[]): number | null {
  const given = marks.flatMap((each) => (typeof each === 'string' ? [] : each.mark));
  return given.length > 0 ? Math.round((10 * given.reduce((sum, mark) => sum + mark)) / given.length) / 10 : null;
}
