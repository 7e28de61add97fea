import type { AssignmentSummary, ListedPupil, Progress, PupilWork, WorkState } from '@teneffus/contracts';
import type { EntityManager } from 'typeorm';
import { pupilsOf } from '../classes/pupil-rows';
import { dayIn, schoolTimeZone } from '../school/calendar';
import type { AssignmentRow } from './assignment.entity';
import { isFor } from './her-assignment';
import { progressOf } from './progress';
import { describeAssignment } from './terms';

/** Someone who gets 85% right is stuck by this measure 3% of the time. */
const STUCK = { misses: 3, among: 5 };
const QUIET_MS = 3 * 60_000;

/** The teacher's view of one class's assignments, at one moment. */
export class ClassWork {
  readonly today: string;

  private constructor(
    private readonly manager: EntityManager,
    private readonly timeZone: string,
    readonly pupils: readonly ListedPupil[],
  ) {
    this.today = dayIn(timeZone, new Date());
  }

  static async of(manager: EntityManager, classId: string): Promise<ClassWork> {
    const rows = await pupilsOf(manager, classId);
    const pupils = rows.map(({ id, number, firstName, lastName }) => ({ id, number, firstName, lastName }));
    return new ClassWork(manager, await schoolTimeZone(manager), pupils);
  }

  /** For each pupil who was set it. */
  async progress(row: AssignmentRow): Promise<Map<ListedPupil, Progress>> {
    const pupils = this.pupils.filter(({ id }) => isFor(row, id));
    const pupilIds = pupils.map(({ id }) => id);
    const progress = await progressOf(this.manager, row, pupilIds);
    return new Map(pupils.map((pupil) => [pupil, progress(pupil.id)]));
  }

  isLate({ dueOn }: AssignmentRow, { finishedAt }: Progress): boolean {
    return (finishedAt ? dayIn(this.timeZone, new Date(finishedAt)) : this.today) > dueOn;
  }

  summarise(row: AssignmentRow, progress: Map<ListedPupil, Progress>): AssignmentSummary {
    const all = [...progress.values()];
    return {
      ...describeAssignment(row, this.today),
      pupilCount: all.length,
      startedCount: all.filter(({ lastPlayedAt }) => lastPlayedAt).length,
      finishedCount: all.filter(({ finishedAt }) => finishedAt).length,
    };
  }

  async watch(row: AssignmentRow, progress: Map<ListedPupil, Progress>): Promise<PupilWork[]> {
    const stuck = await this.manager.query<{ id: string }[]>(
      `SELECT id FROM unnest($2::uuid[]) AS id
       WHERE $3 <= (
         SELECT count(*) FILTER (WHERE NOT is_right) FROM (
           SELECT is_right FROM answers WHERE assignment_id = $1 AND pupil_id = id
           ORDER BY answered_at DESC, number DESC LIMIT $4
         ) latest
       )`,
      [row.id, [...progress.keys()].map(({ id }) => id), STUCK.misses, STUCK.among],
    );
    const stuckIds = new Set(stuck.map(({ id }) => id));
    return [...progress].map(([pupil, hers]) => ({
      ...{ pupil, ...hers },
      state: stateOf(hers, stuckIds.has(pupil.id)),
      isLate: this.isLate(row, hers),
    }));
  }
}

function stateOf({ finishedAt, lastPlayedAt }: Progress, isStuck: boolean): WorkState {
  if (finishedAt) return 'finished';
  if (!lastPlayedAt) return 'not-started';
  if (isStuck) return 'stuck';
  return Date.now() - Date.parse(lastPlayedAt) < QUIET_MS ? 'playing' : 'paused';
}
