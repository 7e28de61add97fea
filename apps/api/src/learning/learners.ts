import { Learner } from '@teneffus/questions/learner';
import { Any, type EntityManager } from 'typeorm';
import { dayIn, schoolTimeZone } from '../school/calendar';
import { DAY_MS } from '../time';
import { AbilityRow, DifficultyRow, MemoryRow } from './learning.entities';

/** A question's id is unique only within its set. */
export const sourceKey = (setId: string | null) => setId ?? 'arithmetic';

/** Gives a moment's day on the school's calendar, as the model counts days. */
export async function schoolCalendar(manager: EntityManager): Promise<(at: Date) => number> {
  const timeZone = await schoolTimeZone(manager);
  return (at) => Date.parse(dayIn(timeZone, at)) / DAY_MS;
}

export async function dayNumber(manager: EntityManager, at: Date): Promise<number> {
  return (await schoolCalendar(manager))(at);
}

/** All of her abilities, and what is known of these questions. */
export async function loadLearner(
  manager: EntityManager,
  pupilId: string,
  source: string,
  questionIds: readonly string[],
): Promise<Learner> {
  return (await loadLearners(manager, { pupilIds: [pupilId], sources: [source], questionIds }))(pupilId, source);
}

/**
 * The same for many pupils, in three queries. The learners share their ratings as the tables do, so each sees what the
 * others have learnt.
 */
export async function loadLearners(
  manager: EntityManager,
  { pupilIds, sources, questionIds }: Record<'pupilIds' | 'sources' | 'questionIds', readonly string[]>,
): Promise<(pupilId: string, source: string) => Learner> {
  const pupils = { pupilId: anyOf(pupilIds) };
  const questions = { source: anyOf(sources), questionId: anyOf(questionIds) };
  const [abilitiesOf, difficultiesIn, memoriesOf] = [maps<AbilityRow>(), maps<DifficultyRow>(), maps<MemoryRow>()];
  for (const row of await manager.findBy(AbilityRow, pupils)) abilitiesOf(row.pupilId).set(row.skill, row);
  for (const row of await manager.findBy(DifficultyRow, questions)) difficultiesIn(row.source).set(row.questionId, row);
  for (const row of await manager.findBy(MemoryRow, { ...pupils, ...questions })) {
    memoriesOf(row.pupilId + row.source).set(row.questionId, row);
  }
  return (pupilId, source) => new Learner(abilitiesOf(pupilId), difficultiesIn(source), memoriesOf(pupilId + source));
}

const anyOf = (values: readonly string[]) => Any([...new Set(values)]);

/** One map for each key, made when it is first asked for. */
function maps<Value>(): (key: string) => Map<string, Value> {
  const all = new Map<string, Map<string, Value>>();
  return (key) => {
    const map = all.get(key) ?? new Map<string, Value>();
    all.set(key, map);
    return map;
  };
}
