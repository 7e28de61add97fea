import { idSchema, type PupilResults, type ReportSkill, type SkillResult, type Tally } from '@teneffus/contracts';
import { mastery } from '@teneffus/questions/learner';
import { In, type EntityManager } from 'typeorm';
import { SetRow } from '../sets/set.entities';
import { ENOUGH, groupBy, standingAt, sumOf } from './evidence';
import { FIRST_TRIES, parametersOf, type Scope } from './scope';

const MAX_SKILLS = 40;

interface SkillTally extends Tally {
  pupilId: string;
  skill: string;
  isArithmetic: boolean;
  lastAt: Date;
  ability: number | null;
}

/** Pupils against skills. */
export async function skillResults(
  manager: EntityManager,
  scope: Scope,
): Promise<{ skills: ReportSkill[]; pupils: PupilResults[] }> {
  const tallies = await manager.query<SkillTally[]>(
    `SELECT pupil_id AS "pupilId", skill, answered, "right", "isArithmetic", "lastAt", value AS ability
     FROM (
       SELECT pupil_id, skill, count(*)::int AS answered, count(*) FILTER (WHERE is_right)::int AS "right",
         bool_and(set_id IS NULL) AS "isArithmetic", max(answered_at) AS "lastAt"
       FROM answers WHERE ${FIRST_TRIES} GROUP BY pupil_id, skill
     ) tallies LEFT JOIN (SELECT * FROM abilities WHERE pupil_id = ANY($1)) rated USING (pupil_id, skill)`,
    parametersOf(scope),
  );
  const skills = await mostPractised(manager, tallies);
  const byPupil = groupBy(tallies, ({ pupilId }) => pupilId);
  const pupils = scope.pupilIds.map((id) => {
    const hers = byPupil.get(id) ?? [];
    return {
      id,
      ...sumOf(hers),
      lastAnsweredAt: hers.length > 0 ? new Date(Math.max(...hers.map(({ lastAt }) => +lastAt))).toISOString() : null,
      skills: skills.flatMap((shown) => hers.filter(({ skill }) => skill === shown.id)).map(resultOf),
    };
  });
  return { skills, pupils };
}

/** The dealer keeps everybody near one rate, so the rate cannot tell who is stuck. Her rating can. */
function resultOf({ skill, answered, right, ability }: SkillTally): SkillResult {
  if (answered < ENOUGH.answersOnSkill) return { skill, answered, right, mastery: null, standing: 'thin' };
  const chance = ability === null ? right / answered : mastery(ability);
  return { skill, answered, right, mastery: Math.round(100 * chance) / 100, standing: standingAt(chance) };
}

async function mostPractised(manager: EntityManager, tallies: SkillTally[]): Promise<ReportSkill[]> {
  const skills = [...groupBy(tallies, ({ skill }) => skill)]
    .map(([id, all]) => ({ id, name: all.some(({ isArithmetic }) => isArithmetic) ? null : id, ...sumOf(all) }))
    .sort((a, b) => b.answered - a.answered || a.id.localeCompare(b.id))
    .slice(0, MAX_SKILLS);
  const setIds = skills.flatMap(({ id }) => idSchema.safeParse(/^set:(.+)/.exec(id)?.[1]).data ?? []);
  const sets = await manager.find(SetRow, { where: { id: In(setIds) }, select: { id: true, title: true } });
  return skills.map((skill) => ({
    ...skill,
    name: sets.find(({ id }) => `set:${id}` === skill.id)?.title ?? skill.name,
  }));
}
