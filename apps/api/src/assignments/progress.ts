import type { Progress } from '@teneffus/contracts';
import type { EntityManager } from 'typeorm';
import { schoolTimeZone } from '../school/calendar';
import type { AssignmentRow } from './assignment.entity';

const NOT_STARTED: Progress = { done: 0, mark: 0, answered: 0, right: 0, finishedAt: null, lastPlayedAt: null };

interface Tally {
  pupilId: string;
  done: number;
  earned: number;
  answered: number;
  right: number;
  finishedAt: Date | null;
  lastPlayedAt: Date;
}

/** Each step towards the goal. `worth` is what it adds to the count, and `earns` what it adds to the mark. */
const ANSWERS = (worth: string, earns: string) => `
  SELECT pupil_id, answered_at AS at, number AS place, 1 AS answered, is_right::int AS "right",
    (${worth})::int AS worth, (${earns})::int AS earns
  FROM answers WHERE assignment_id = $3 AND pupil_id = ANY($1)`;

/** A level's stars count once: winning it again adds only those that she lacked. */
const STARS = `
  SELECT pupil_id, won_at AS at, 0 AS place, 0 AS answered, 0 AS "right", gained AS worth, gained AS earns
  FROM (
    SELECT pupil_id, won_at, greatest(0, stars - coalesce(max(stars) OVER earlier, 0)) AS gained FROM candy_wins
    WHERE pupil_id = ANY($1) AND won_at >= greatest($3::timestamptz, $4::date::timestamp AT TIME ZONE $5)
    WINDOW earlier AS (PARTITION BY pupil_id, level_id ORDER BY won_at ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
  ) wins`;

const STEPS = {
  right: ANSWERS('is_right', 'is_right'),
  answers: ANSWERS('NOT is_retry', 'is_right AND NOT is_retry'),
  stars: STARS,
};

/** Always worked out from the answers, so that it follows a corrected key. */
export async function progressOf(
  manager: EntityManager,
  { id, goal, createdAt, opensOn }: AssignmentRow,
  pupilIds: readonly string[],
): Promise<(pupilId: string) => Progress> {
  const scope = goal.kind === 'stars' ? [createdAt, opensOn, await schoolTimeZone(manager)] : [id];
  const tallies = await manager.query<Tally[]>(
    `SELECT pupil_id AS "pupilId", least(sum(worth), $2)::int AS done,
       least(coalesce(sum(earns) FILTER (WHERE reached - worth < $2), 0), $2)::int AS earned,
       sum(answered)::int AS answered, sum("right")::int AS "right",
       min(at) FILTER (WHERE reached >= $2) AS "finishedAt", max(at) AS "lastPlayedAt"
     FROM (
       SELECT *, sum(worth) OVER (PARTITION BY pupil_id ORDER BY at, place ROWS UNBOUNDED PRECEDING) AS reached
       FROM (${STEPS[goal.kind]}) steps
     ) counted GROUP BY pupil_id`,
    [pupilIds, goal.count, ...scope],
  );
  const progress = new Map(
    tallies.map(({ pupilId, earned, finishedAt, lastPlayedAt, ...counts }) => [
      pupilId,
      {
        ...counts,
        mark: Math.round((100 * earned) / goal.count),
        finishedAt: finishedAt?.toISOString() ?? null,
        lastPlayedAt: lastPlayedAt.toISOString(),
      },
    ]),
  );
  return (pupilId) => progress.get(pupilId) ?? NOT_STARTED;
}

export async function leftToDo(manager: EntityManager, assignment: AssignmentRow, pupilId: string): Promise<number> {
  return assignment.goal.count - (await progressOf(manager, assignment, [pupilId]))(pupilId).done;
}
