import { randomInt } from 'node:crypto';
import type { DrawnTeams, DrawTeams, GamePupils } from '@teneffus/contracts';
import { Random } from '@teneffus/engine';
import { In, type EntityManager } from 'typeorm';
import { lockHerClass } from '../classes/class-rows';
import type { ClassRow, PupilRow } from '../classes/class.entities';
import { pupilsOf } from '../classes/pupil-rows';
import { ApiError } from '../http/api-error';
import { AbilityRow } from '../learning/learning.entities';
import type { PreparedRun } from '../runs/run.entities';
import { seatedPupils } from '../runs/seats';
import { drawFairTeams } from './fair-teams';

/** Her class, with its pupils in school-number order. Its list stays as it is until the transaction ends. */
export async function findPresent(
  manager: EntityManager,
  userId: string,
  classId: string,
  pupilIds: readonly string[],
): Promise<{ schoolClass: ClassRow; present: PupilRow[]; absent: PupilRow[] }> {
  const schoolClass = await lockHerClass(manager, userId, classId);
  const pupils = await pupilsOf(manager, classId);
  const present = pupils.filter(({ id }) => pupilIds.includes(id));
  if (present.length < pupilIds.length) throw new ApiError('class-changed', 'A pupil is not on the class list');
  return { schoolClass, present, absent: pupils.filter((pupil) => !present.includes(pupil)) };
}

/** Drawn here, so that nobody's strength leaves the server. */
export async function drawTeams(manager: EntityManager, userId: string, request: DrawTeams): Promise<DrawnTeams> {
  const { present } = await findPresent(manager, userId, request.classId, request.pupilIds);
  const ids = present.map(({ id }) => id);
  const strengths = await strengthsOf(manager, ids);
  const teams = drawFairTeams(strengths, request.teamCount, Random.fromSeed(randomInt(2 ** 31)), request.unlike);
  return { teams: teams.map((team) => ids.filter((id) => team.includes(id))) };
}

export async function strengthsOf(manager: EntityManager, pupilIds: string[]): Promise<Map<string, number>> {
  const abilities = await manager.findBy(AbilityRow, { pupilId: In(pupilIds) });
  return new Map(pupilIds.map((id) => [id, strengthOf(abilities.filter(({ pupilId }) => pupilId === id))]));
}

/** A skill counts by how often she has been asked it. */
function strengthOf(abilities: readonly AbilityRow[]): number {
  const answers = abilities.reduce((sum, { count }) => sum + count, 0);
  return answers && abilities.reduce((sum, { value, count }) => sum + value * count, 0) / answers;
}

export async function describePupils(manager: EntityManager, run: PreparedRun): Promise<GamePupils> {
  const tallies = await manager.query<{ id: string; answered: number; right: number }[]>(
    `SELECT pupil_id AS id, count(*)::integer AS answered, count(*) FILTER (WHERE is_right)::integer AS "right"
     FROM answers WHERE run_id = $1 AND pupil_id IS NOT NULL GROUP BY pupil_id`,
    [run.id],
  );
  return (await seatedPupils(manager, run)).map(({ seat, team, pupilId, pupil }) => {
    const { answered = 0, right = 0 } = tallies.find(({ id }) => id === pupilId) ?? {};
    return { seat, team, name: pupil && `${pupil.firstName} ${pupil.lastName}`.trim(), answered, right };
  });
}
