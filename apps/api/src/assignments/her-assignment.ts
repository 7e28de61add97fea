import type { EntityManager } from 'typeorm';
import type { PupilRow } from '../classes/class.entities';
import { notFound } from '../http/api-error';
import { schoolToday } from '../school/calendar';
import { AssignmentRow } from './assignment.entity';

export const isFor = ({ pupilIds }: AssignmentRow, pupilId: string) => pupilIds?.includes(pupilId) ?? true;

/** One that she has been set, and that has opened. */
export async function findHerAssignment(manager: EntityManager, pupil: PupilRow, id: string): Promise<AssignmentRow> {
  const assignment = await manager.findOneBy(AssignmentRow, { id, classId: pupil.classId });
  if (!assignment || !isFor(assignment, pupil.id) || assignment.opensOn > (await schoolToday(manager))) {
    throw notFound('assignment');
  }
  return assignment;
}
