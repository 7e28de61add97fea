import type { EntityManager } from 'typeorm';
import type { PupilRow } from '../classes/class.entities';
import { notFound } from '../http/api-error';
import { schoolToday } from '../school/calendar';
import { AssignmentRow } from './assignment.entity';

export const isFor = ({ pupilIds }: AssignmentRow, pupilId: string) => pupilIds?.includes(pupilId) ?? true;

/** One that she has been set, and that has opened. */
export async function herAssignment(
  manager: EntityManager,
  pupil: PupilRow,
  id: string,
): Promise<AssignmentRow | null> {
  const row = await manager.findOneBy(AssignmentRow, { id, classId: pupil.classId });
  return row && isFor(row, pupil.id) && row.opensOn <= (await schoolToday(manager)) ? row : null;
}

export async function findHerAssignment(manager: EntityManager, pupil: PupilRow, id: string): Promise<AssignmentRow> {
  const assignment = await herAssignment(manager, pupil, id);
  if (!assignment) throw notFound('assignment');
  return assignment;
}
