import type { SkillId } from '@teneffus/questions/arithmetic';
import { itemOfFact, itemOfQuestion, type Item } from '@teneffus/questions/learner';
import type { EntityManager } from 'typeorm';
import { insertAll } from '../database/queries';
import type { AnswerRow } from '../runs/run.entities';
import { toPlayQuestion } from '../sets/publish';
import { QuestionRevisionRow } from '../sets/set.entities';
import { dayNumber, loadLearner, sourceKey } from './learners';
import { AbilityRow, DifficultyRow, MemoryRow } from './learning.entities';

/** Moves the ratings by each answer that is a pupil's. */
export async function learnFrom(manager: EntityManager, answers: readonly AnswerRow[]): Promise<void> {
  for (const answer of answers) {
    const { pupilId, questionId, skill, right, isRetry } = answer;
    if (pupilId === null) continue;
    const source = sourceKey(answer.setId);
    const learner = await loadLearner(manager, pupilId, source, [questionId]);
    const day = await dayNumber(manager, answer.answeredAt);
    const { ability, difficulty, memory } = learner.learn(await itemOf(manager, answer), { right, isRetry, day });

    // Of two pupils who answer one question at the same instant, one may not move it. A lock would cost more.
    const replaces = { replaces: true };
    await insertAll(manager, MemoryRow, [{ ...memory, pupilId, source, questionId, skill }], replaces);
    if (isRetry) continue;
    await insertAll(manager, AbilityRow, [{ ...ability, pupilId, skill }], replaces);
    await insertAll(manager, DifficultyRow, [{ ...difficulty, source, questionId }], replaces);
  }
}

export async function itemOf(manager: EntityManager, { setId, questionId, revision, skill }: AnswerRow): Promise<Item> {
  if (setId === null) return itemOfFact(questionId, skill as SkillId);
  const row = await manager.findOneByOrFail(QuestionRevisionRow, { setId, questionId, revision });
  return itemOfQuestion(toPlayQuestion(row));
}
