// A raid deals without waiting for the database, so it reads the learner model once, as each pupil joins.
import { AIM } from '@teneffus/contracts';
import type { PupilRecord, RaidSetup } from '@teneffus/games/combat/raid';
import type { SkillId } from '@teneffus/questions/arithmetic';
import { itemOfFact, VERDICTS_HEEDED, type Rating } from '@teneffus/questions/learner';
import { Any, type EntityManager } from 'typeorm';
import { ClassRow } from '../../classes/class.entities';
import { DUE_WEIGHED } from '../../learning/adapt';
import { dayNumber, sourceKey } from '../../learning/learners';
import { AbilityRow, DifficultyRow, MemoryRow } from '../../learning/learning.entities';
import { AnswerRow } from '../../runs/run.entities';

/** Sums are without number, so a room holds the difficulties that rest on most answers, and the memories that are weakest. */
const MOST_DIFFICULTIES = 5000;
const MOST_MEMORIES = 1000;

const sourceOf = ({ set }: RaidSetup) => ({
  source: sourceKey(set?.id ?? null),
  ...(set && { questionId: Any(set.questions.map(({ id }) => id)) }),
});

export async function loadClassLevel(
  manager: EntityManager,
  classId: string | null,
  setup: RaidSetup,
): Promise<{ aim: number; difficulties: Map<string, Rating> }> {
  const schoolClass = classId === null ? null : await manager.findOneBy(ClassRow, { id: classId });
  const rows = await manager.find(DifficultyRow, {
    where: sourceOf(setup),
    order: { count: 'DESC' },
    take: MOST_DIFFICULTIES,
  });
  return {
    aim: (schoolClass?.aim ?? AIM.usual) / 100,
    difficulties: new Map(rows.map(({ questionId, value, count }) => [questionId, { value, count }])),
  };
}

export async function loadRecord(manager: EntityManager, pupilId: string, setup: RaidSetup): Promise<PupilRecord> {
  const day = await dayNumber(manager, new Date());
  const abilities = await manager.findBy(AbilityRow, { pupilId });
  const memories = await manager.find(MemoryRow, {
    where: { pupilId, ...sourceOf(setup), ...(!setup.set && { skill: Any(setup.skills) }) },
    order: { box: 'ASC', dueDay: 'ASC' },
    take: MOST_MEMORIES,
  });
  const latest = await manager.find(AnswerRow, {
    where: { pupilId },
    order: { answeredAt: 'DESC' },
    take: VERDICTS_HEEDED,
  });
  // All of a set's questions are weighed anyway.
  const due = setup.set ? [] : memories.filter(({ dueDay }) => dueDay <= day).slice(0, DUE_WEIGHED);
  return {
    day,
    abilities: new Map(abilities.map(({ skill, value, count }) => [skill, { value, count }])),
    memories: new Map(memories.map(({ questionId, box, dueDay }) => [questionId, { box, dueDay }])),
    verdicts: latest.map(({ right }) => right).reverse(),
    due: due.map(({ questionId, skill }) => itemOfFact(questionId, skill as SkillId)),
  };
}
