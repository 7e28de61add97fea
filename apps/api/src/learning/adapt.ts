import type { Random } from '@teneffus/engine';
import { drawQuestions, type Dealt, type PlayQuestion } from '@teneffus/questions';
import type { SkillId } from '@teneffus/questions/arithmetic';
import {
  bestFirst,
  drawFacts,
  itemOfFact,
  itemOfQuestion,
  VERDICTS_HEEDED,
  type Item,
} from '@teneffus/questions/learner';
import { In, LessThanOrEqual, type EntityManager } from 'typeorm';
import { AnswerRow } from '../runs/run.entities';
import { dayNumber, loadLearner, sourceKey } from './learners';
import { MemoryRow } from './learning.entities';

/** Of a larger set, a fresh sample is weighed each time, so that dealing costs the same for any set. */
const QUESTIONS_WEIGHED = 150;
export const DUE_WEIGHED = 30;

export interface Adapting {
  manager: EntityManager;
  pupilId: string;
  /** From 0 to 1. */
  aim: number;
  dealt: readonly Dealt[];
  random: Random;
}

/** The facts that suit her now, the best first. */
export async function factsFor(adapting: Adapting, skills: readonly SkillId[]): Promise<Item[]> {
  const due = await dueFor(adapting, null, skills);
  const again = due.map(({ questionId, skill }) => itemOfFact(questionId, skill as SkillId));
  return rank(adapting, null, [...again, ...drawFacts(skills, adapting.random)]);
}

/** The questions that suit her now, the best first. */
export async function questionsFor(
  adapting: Adapting,
  setId: string,
  questions: readonly PlayQuestion[],
): Promise<PlayQuestion[]> {
  let weighed = questions;
  if (questions.length > QUESTIONS_WEIGHED) {
    const due = new Set((await dueFor(adapting, setId)).map(({ questionId }) => questionId));
    const sample = drawQuestions(questions, QUESTIONS_WEIGHED, adapting.random.below(2 ** 31));
    weighed = [...new Set([...questions.filter(({ id }) => due.has(id)), ...sample])];
  }
  const items = weighed.map((question) => ({ ...itemOfQuestion(question), question }));
  return (await rank(adapting, setId, items)).map(({ question }) => question);
}

async function dueFor(
  { manager, pupilId }: Adapting,
  setId: string | null,
  skills?: readonly string[],
): Promise<MemoryRow[]> {
  const dueDay = LessThanOrEqual(await dayNumber(manager, new Date()));
  return manager.find(MemoryRow, {
    where: { pupilId, source: sourceKey(setId), dueDay, ...(skills && { skill: In(skills) }) },
    order: { box: 'ASC', dueDay: 'ASC' },
    take: DUE_WEIGHED,
  });
}

async function rank<Each extends Item>(adapting: Adapting, setId: string | null, items: Each[]): Promise<Each[]> {
  const { manager, pupilId, aim, dealt, random } = adapting;
  const learner = await loadLearner(
    manager,
    pupilId,
    sourceKey(setId),
    items.map(({ id }) => id),
  );
  const latest = await manager.find(AnswerRow, {
    where: { pupilId },
    order: { answeredAt: 'DESC' },
    take: VERDICTS_HEEDED,
  });
  const moment = { aim, dealt, verdicts: latest.map(({ right }) => right), day: await dayNumber(manager, new Date()) };
  return bestFirst(learner, items, moment, random);
}
