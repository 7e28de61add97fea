import { Learner } from '@teneffus/questions/learner';
import { Any, type EntityManager } from 'typeorm';
import { dayIn, schoolTimeZone } from '../school/calendar';
import { DAY_MS } from '../time';
import { AbilityRow, DifficultyRow, MemoryRow } from './learning.entities';

/** A question's id is unique only within its set. */
export const sourceKey = (setId: string | null) => setId ?? 'arithmetic';

/** The day on the school's calendar, as the model counts days. */
export async function dayNumber(manager: EntityManager, at: Date): Promise<number> {
  return Date.parse(dayIn(await schoolTimeZone(manager), at)) / DAY_MS;
}

/** All of her abilities, and what is known of these questions. */
export async function loadLearner(
  manager: EntityManager,
  pupilId: string,
  source: string,
  questionIds: readonly string[],
): Promise<Learner> {
  const questions = { source, questionId: Any([...questionIds]) };
  const abilities = await manager.findBy(AbilityRow, { pupilId });
  const difficulties = await manager.findBy(DifficultyRow, questions);
  const memories = await manager.findBy(MemoryRow, { pupilId, ...questions });
  return new Learner(
    new Map(abilities.map((row) => [row.skill, row])),
    new Map(difficulties.map((row) => [row.questionId, row])),
    new Map(memories.map((row) => [row.questionId, row])),
  );
}
