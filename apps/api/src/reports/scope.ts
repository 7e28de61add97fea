import { addDays, REPORT_PERIODS, type ReportQuery } from '@teneffus/contracts';
import type { EntityManager } from 'typeorm';
import { AssignmentRow } from '../assignments/assignment.entity';
import { ApiError, notFound } from '../http/api-error';
import { dayIn, schoolTimeZone } from '../school/calendar';

/** Which answers a report reads. */
export interface Scope {
  classId: string;
  pupilIds: string[];
  assignmentId: string | null;
  timeZone: string;
  from: string | null;
  today: string;
}

/** These take `$1` to `$4` from `parametersOf`. */
export const FILTERS = `($2::uuid IS NULL OR assignment_id = $2)
  AND ($3::date IS NULL OR answered_at >= $3::date::timestamp AT TIME ZONE $4)`;
export const ALL_TRIES = `pupil_id = ANY($1) AND ${FILTERS}`;
export const FIRST_TRIES = `${ALL_TRIES} AND NOT is_retry`;

export const parametersOf = ({ pupilIds, assignmentId, from, timeZone }: Scope) => [
  pupilIds,
  assignmentId,
  from,
  timeZone,
];

export async function scopeOf(
  manager: EntityManager,
  classId: string,
  pupilIds: string[],
  query: ReportQuery,
): Promise<Scope> {
  const timeZone = await schoolTimeZone(manager);
  const today = dayIn(timeZone, new Date());
  const days = REPORT_PERIODS[query.period];
  return {
    classId,
    pupilIds,
    assignmentId: query.assignmentId ?? null,
    timeZone,
    today,
    from: days && addDays(today, 1 - days),
  };
}

export async function chosenAssignment(
  manager: EntityManager,
  classId: string,
  { assignmentId }: ReportQuery,
): Promise<AssignmentRow | null> {
  if (!assignmentId) return null;
  const assignment = await manager.findOneBy(AssignmentRow, { id: assignmentId, classId });
  if (!assignment) throw notFound('assignment');
  if (assignment.game === 'candy') {
    throw new ApiError('invalid-request', 'assignmentId: the candy game asks no questions, so it has no report');
  }
  return assignment;
}
