import { addDays, type PupilReport, type Tally } from '@teneffus/contracts';
import type { EntityManager } from 'typeorm';
import { groupBy, sumOf } from './evidence';
import { FACT_ID } from './facts';
import { FIRST_TRIES, parametersOf, type Scope } from './scope';

const DAILY_UP_TO = 31;
const MAX_WEEKS = 53;

interface Day extends Tally {
  day: string;
  /** Questions that she got right for the first time. */
  gained: number;
}

const mondayOf = (day: string) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

/** Her rate stays near the dealer's aim however much she learns, so the questions that she has got right are counted too. */
export async function progressOverTime(
  manager: EntityManager,
  scope: Scope,
): Promise<Pick<PupilReport, 'progress' | 'activeDays'>> {
  const days = await manager.query<Day[]>(
    `SELECT to_char(day, 'YYYY-MM-DD') AS day, count(*)::int AS answered,
       count(*) FILTER (WHERE is_right)::int AS "right", count(*) FILTER (WHERE is_right AND place = 1)::int AS gained
     FROM (
       SELECT (answered_at AT TIME ZONE $4)::date AS day, is_right,
         row_number() OVER (PARTITION BY set_id, ${FACT_ID}, is_right ORDER BY answered_at) AS place
       FROM answers WHERE ${FIRST_TRIES}
     ) tries GROUP BY tries.day ORDER BY tries.day`,
    parametersOf(scope),
  );
  const first = days[0]?.day;
  if (!first) return { activeDays: 0, progress: { unit: 'day', steps: [] } };

  const unit = addDays(first, DAILY_UP_TO) > scope.today ? 'day' : 'week';
  const stepOf = (day: string) => (unit === 'day' ? day : mondayOf(day));
  const byStep = groupBy(days, ({ day }) => stepOf(day));
  const steps = [];
  let known = 0;
  for (let day = stepOf(first); day <= scope.today; day = addDays(day, unit === 'day' ? 1 : 7)) {
    const within = byStep.get(day) ?? [];
    for (const { gained } of within) known += gained;
    steps.push({ day, ...sumOf(within), known });
  }
  return { activeDays: days.length, progress: { unit, steps: steps.slice(-MAX_WEEKS) } };
}
