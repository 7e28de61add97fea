import { daysBetween, type Assignment } from '@teneffus/contracts';
import { In, type EntityManager } from 'typeorm';
import { PupilRow } from '../classes/class.entities';
import { ApiError, notFound } from '../http/api-error';
import type { AssignmentRow } from './assignment.entity';

export function describeAssignment(row: AssignmentRow, today: string): Assignment {
  const { id, classId, title, game, setId, skills, questionIds, goal, adapts, pupilIds, opensOn, dueOn } = row;
  return {
    ...{ id, classId, title, game, setId, skills, questionIds, goal, adapts, pupilIds, opensOn, dueOn },
    isOpen: opensOn <= today,
    daysLeft: daysBetween(today, dueOn),
  };
}

export function refuseIfPast(dueOn: string, today: string): void {
  if (dueOn < today) throw new ApiError('due-day-passed', `It is ${today} at the school`);
}

export function refuseIfBackwards({ opensOn, dueOn }: AssignmentRow): void {
  if (dueOn < opensOn) throw new ApiError('due-before-opening', `It would open on ${opensOn}, after it is due`);
}

/** Gives the ids as they are stored, whatever their letter case in the request. */
export async function chosenPupils(manager: EntityManager, classId: string, ids: string[] | null) {
  if (!ids) return null;
  const pupils = await manager.find(PupilRow, { where: { classId, id: In(ids) }, select: { id: true } });
  if (pupils.length < ids.length) throw notFound('pupil in this class');
  return pupils.map(({ id }) => id);
}
