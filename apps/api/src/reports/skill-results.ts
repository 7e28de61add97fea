import { idSchema, type PupilResults, type ReportSkill, type SkillResult, type Tally } from '@teneffus/contracts';
import { SKILLS } from '@teneffus/questions/arithmetic';
import { mastery } from '@teneffus/questions/learner';
import { In, type EntityManager } from 'typeorm';
import { SetRow } from '../sets/set.entities';
import { ENOUGH, groupBy, standingAt, sumOf } from './evidence';
import { FILTERS, parametersOf, type Scope } from './scope';

const MAX_SKILLS = 40;

interface SkillTally extends Tally {
  skill: string;
  ability: number | null;
  /** How many answers the ability rests on, in any period. */
  ratedOn: number | null;
}

/** One row a pupil, because the embedded database is slow to hand over thousands. */
interface PupilTallies {
  id: string;
  lastAt: Date | null;
  tallies: SkillTally[];
}

/** Pupils against skills. */
export async function skillResults(
  manager: EntityManager,
  scope: Scope,
): Promise<{ skills: ReportSkill[]; pupils: PupilResults[] }> {
  const rows = await manager.query<PupilTallies[]>(
    `SELECT id,
       (SELECT max(answered_at) FROM answers WHERE pupil_id = id AND NOT is_retry AND ${FILTERS}) AS "lastAt",
       (SELECT coalesce(json_agg(rated), '[]') FROM (
         SELECT skill, answered, "right", value AS ability, count AS "ratedOn" FROM (
           SELECT skill, count(*) AS answered, count(*) FILTER (WHERE is_right) AS "right"
           FROM answers WHERE pupil_id = id AND NOT is_retry AND ${FILTERS} GROUP BY skill
         ) counted LEFT JOIN (SELECT skill, value, count FROM abilities WHERE pupil_id = id) hers USING (skill)
       ) rated) AS tallies
     FROM unnest($1::uuid[]) WITH ORDINALITY AS pupils (id, place) ORDER BY place`,
    parametersOf(scope),
  );
  const skills = await mostPractised(
    manager,
    rows.flatMap(({ tallies }) => tallies),
  );
  const pupils = rows.map(({ id, lastAt, tallies }) => ({
    id,
    ...sumOf(tallies),
    lastAnsweredAt: lastAt?.toISOString() ?? null,
    skills: skills.flatMap((shown) => tallies.find(({ skill }) => skill === shown.id) ?? []).map(resultOf),
  }));
  return { skills, pupils };
}

/** The dealer keeps everybody near one rate, so the rate cannot tell who is stuck. Her rating can. */
function resultOf({ skill, answered, right, ability, ratedOn }: SkillTally): SkillResult {
  const level = Math.round(100 * (ability === null ? right / answered : mastery(ability))) / 100;
  // A young rating still leans on her other skills, and must not call her stuck against her own answers.
  const isDisputed = standingAt(level) === 'struggling' && standingAt(right / answered) !== 'struggling';
  if (answered < ENOUGH.answersOnSkill || (isDisputed && (ratedOn ?? 0) < ENOUGH.answersToOverruleRate)) {
    return { skill, answered, right, mastery: null, standing: 'thin' };
  }
  return { skill, answered, right, mastery: level, standing: standingAt(level) };
}

async function mostPractised(manager: EntityManager, tallies: SkillTally[]): Promise<ReportSkill[]> {
  const skills = [...groupBy(tallies, ({ skill }) => skill)]
    .map(([id, all]) => ({ id, ...sumOf(all) }))
    .sort((a, b) => b.answered - a.answered || a.id.localeCompare(b.id))
    .slice(0, MAX_SKILLS);
  const setIds = skills.flatMap(({ id }) => idSchema.safeParse(/^set:(.+)/.exec(id)?.[1]).data ?? []);
  const sets = await manager.find(SetRow, { where: { id: In(setIds) }, select: { id: true, title: true } });
  const nameOf = (skill: string) =>
    Object.hasOwn(SKILLS, skill) ? null : (sets.find(({ id }) => `set:${id}` === skill)?.title ?? skill);
  return skills.map((skill) => ({ ...skill, name: nameOf(skill.id) }));
}
