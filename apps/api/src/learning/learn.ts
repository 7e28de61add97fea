import type { SkillId } from '@teneffus/questions/arithmetic';
import { itemOfFact, itemOfQuestion, type Item } from '@teneffus/questions/learner';
import type { EntityManager, EntityTarget, ObjectLiteral } from 'typeorm';
import { insertAll } from '../database/queries';
import type { AnswerRow } from '../runs/run.entities';
import { answeredQuestions } from './answered-questions';
import { loadLearners, schoolCalendar, sourceKey } from './learners';
import { AbilityRow, DifficultyRow, MemoryRow } from './learning.entities';

/** Moves the ratings by each answer that is a pupil's, in order. It takes as many queries for a class as for one. */
export async function learnFrom(manager: EntityManager, all: readonly AnswerRow[]): Promise<void> {
  const answers = all.filter((answer): answer is AnswerRow & { pupilId: string } => answer.pupilId !== null);
  if (answers.length === 0) return;
  const learnerOf = await loadLearners(manager, {
    pupilIds: answers.map(({ pupilId }) => pupilId),
    sources: answers.map(({ setId }) => sourceKey(setId)),
    questionIds: answers.map(({ questionId }) => questionId),
  });
  const dayOf = await schoolCalendar(manager);
  const itemOf = await loadItems(manager, answers);

  const memories = new Map<string, MemoryRow>();
  const abilities = new Map<string, AbilityRow>();
  const difficulties = new Map<string, DifficultyRow>();
  for (const answer of answers) {
    const { pupilId, questionId, skill, right, isRetry } = answer;
    const source = sourceKey(answer.setId);
    const outcome = { right, isRetry, day: dayOf(answer.answeredAt) };
    const { ability, difficulty, memory } = learnerOf(pupilId, source).learn(itemOf(answer), outcome);
    memories.set(`${pupilId} ${source} ${questionId}`, { ...memory, pupilId, source, questionId, skill });
    if (isRetry) continue;
    abilities.set(`${pupilId} ${skill}`, { ...ability, pupilId, skill });
    difficulties.set(`${source} ${questionId}`, { ...difficulty, source, questionId });
  }

  // Of two classes that answer one question at the same instant, one may not move it. A lock would cost more.
  await replaceInOrder(manager, MemoryRow, memories);
  await replaceInOrder(manager, AbilityRow, abilities);
  await replaceInOrder(manager, DifficultyRow, difficulties);
}

/** What each of these answers was given to, as the model sees it. */
export async function loadItems(
  manager: EntityManager,
  answers: readonly AnswerRow[],
): Promise<(answer: AnswerRow) => Item> {
  const questionOf = await answeredQuestions(manager, answers);
  return (answer) =>
    answer.setId === null ? itemOfFact(answer.questionId, answer.skill as SkillId) : itemOfQuestion(questionOf(answer));
}

/** Rooms share rows, and cannot deadlock over them as long as each locks them in the order of their keys. */
function replaceInOrder<Row extends ObjectLiteral>(
  manager: EntityManager,
  entity: EntityTarget<Row>,
  rowsByKey: Map<string, Row>,
): Promise<void> {
  const rows = [...rowsByKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
  return insertAll(manager, entity, rows, { replaces: true });
}
