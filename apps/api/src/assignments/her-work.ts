import { addDays, daysBetween, type PupilAssignment } from '@teneffus/contracts';
import { LessThanOrEqual, MoreThanOrEqual, Raw, type EntityManager } from 'typeorm';
import type { PupilRow } from '../classes/class.entities';
import { schoolToday } from '../school/calendar';
import { DAY_MS } from '../time';
import { AssignmentRow } from './assignment.entity';
import { progressOf } from './progress';

const OVERDUE_SHOWN_DAYS = 28;
const FINISHED_SHOWN_MS = 7 * DAY_MS;
const MOST_SHOWN = 60;

/** What her home shows: the open work, the first due first, and then what she finished lately, the last first. */
export async function herWork(manager: EntityManager, pupil: PupilRow): Promise<PupilAssignment[]> {
  const today = await schoolToday(manager);
  const rows = await manager.find(AssignmentRow, {
    where: {
      classId: pupil.classId,
      pupilIds: Raw((ids) => `coalesce(${ids} @> :her, true)`, { her: JSON.stringify([pupil.id]) }),
      opensOn: LessThanOrEqual(today),
      dueOn: MoreThanOrEqual(addDays(today, -OVERDUE_SHOWN_DAYS)),
    },
    order: { dueOn: 'DESC', createdAt: 'DESC' },
    take: MOST_SHOWN,
  });
  const work: PupilAssignment[] = [];
  for (const row of rows.reverse()) {
    const { id, title, game, goal, dueOn } = row;
    const progress = (await progressOf(manager, row, [pupil.id]))(pupil.id);
    work.push({ id, title, game, goal, dueOn, daysLeft: daysBetween(today, dueOn), progress });
  }
  const ageMs = ({ progress }: PupilAssignment) => Date.now() - Date.parse(progress.finishedAt ?? '');
  return [
    ...work.filter(({ progress }) => !progress.finishedAt),
    ...work
      .filter((each) => each.progress.finishedAt && ageMs(each) < FINISHED_SHOWN_MS)
      .sort((a, b) => ageMs(a) - ageMs(b)),
  ];
}
