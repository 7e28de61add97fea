import type { TableFact, Tally } from '@teneffus/contracts';
import type { EntityManager } from 'typeorm';
import { ENOUGH, standingAt } from './evidence';
import { FACT_ID, TABLE_FACTS } from './facts';
import { isWorthTeaching } from './ranking';
import { FIRST_TRIES, parametersOf, type Scope } from './scope';

/** Besides the times table. */
const MOST_MISSED = 200;

export interface QuestionTally extends Tally {
  setId: string | null;
  questionId: string;
  /** The newest that was answered. */
  revision: number;
  skill: string;
  pupilCount: number;
  missedBy: string[];
  isThin: boolean;
}

/** The whole times table and the most missed of the rest. Each pupil counts once, however often she was asked. */
export async function questionTallies(manager: EntityManager, scope: Scope): Promise<QuestionTally[]> {
  const rows = await manager.query<Omit<QuestionTally, 'isThin'>[]>(
    `SELECT set_id AS "setId", question AS "questionId", max(revision) AS revision, min(skill) AS skill,
       sum(answered)::int AS answered, sum("right")::int AS "right", count(*)::int AS "pupilCount",
       coalesce(json_agg(pupil_id) FILTER (WHERE 2 * "right" < answered), '[]') AS "missedBy"
     FROM (
       SELECT pupil_id, set_id, ${FACT_ID} AS question,
         max(revision) AS revision, min(skill) AS skill, count(*)::int AS answered,
         count(*) FILTER (WHERE is_right)::int AS "right"
       FROM answers WHERE ${FIRST_TRIES} GROUP BY 1, 2, 3
     ) by_pupil
     GROUP BY set_id, question
     ORDER BY set_id IS NULL AND question = ANY($5) DESC, count(*) FILTER (WHERE 2 * "right" < answered) DESC,
       sum(answered - "right") DESC, question
     LIMIT $6`,
    [...parametersOf(scope), [...TABLE_FACTS.keys()], TABLE_FACTS.size + MOST_MISSED],
  );
  const enoughPupils = Math.min(ENOUGH.pupilsOnQuestion, scope.pupilIds.length);
  return rows.map((row) => ({
    ...row,
    isThin: row.answered < ENOUGH.answersOnQuestion || row.pupilCount < enoughPupils,
  }));
}

/** A fact that a part of the class keeps missing stands out, however well the rest pull its rate up. */
export function timesTable(tallies: readonly QuestionTally[], groupSize: number): TableFact[] {
  return tallies.flatMap((tally) => {
    const { setId, questionId, answered, right, pupilCount, missedBy, isThin } = tally;
    const factors = setId === null && TABLE_FACTS.get(questionId);
    if (!factors) return [];
    const standing = isThin ? 'thin' : isWorthTeaching(tally, groupSize) ? 'struggling' : standingAt(right / answered);
    return { factors, answered, right, pupilCount, missedByCount: missedBy.length, standing };
  });
}
