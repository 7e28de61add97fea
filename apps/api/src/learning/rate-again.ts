import { Learner } from '@teneffus/questions/learner';
import type { EntityManager } from 'typeorm';
import { insertAll } from '../database/queries';
import { AnswerRow } from '../runs/run.entities';
import { loadItems } from './learn';
import { loadLearner, sourceKey } from './learners';
import { AbilityRow } from './learning.entities';

/** An answer further back than this no longer shows in a rating. */
const ANSWERS_REPLAYED = 100;

/**
 * Works out anew the abilities of pupils whose verdicts on one question have changed, from their latest answers in its
 * skill. The question counts as one of usual difficulty, since its own was learnt under the wrong key.
 */
export async function rateAgain(
  manager: EntityManager,
  pupilIds: Iterable<string>,
  { setId, questionId, skill }: Pick<AnswerRow, 'setId' | 'questionId' | 'skill'>,
): Promise<void> {
  // In the order in which `learnFrom` locks their rows.
  for (const pupilId of [...pupilIds].sort()) {
    const [latest, count] = await manager.findAndCount(AnswerRow, {
      where: { pupilId, skill, isRetry: false },
      order: { answeredAt: 'DESC', number: 'DESC' },
      take: ANSWERS_REPLAYED,
    });
    const { abilities } = await loadLearner(manager, pupilId, sourceKey(setId), []);
    abilities.delete(skill);

    const learners = new Map<AnswerRow['setId'], Learner>();
    for (const source of new Set(latest.map((answer) => answer.setId))) {
      const ids = latest.map((answer) => answer.questionId).filter((id) => source !== setId || id !== questionId);
      const { difficulties } = await loadLearner(manager, pupilId, sourceKey(source), ids);
      learners.set(source, new Learner(abilities, difficulties));
    }
    const itemOf = await loadItems(manager, latest);
    for (const answer of latest.reverse()) {
      learners.get(answer.setId)?.learn(itemOf(answer), { right: answer.right, isRetry: false, day: 0 });
    }
    const ability = abilities.get(skill);
    if (ability) await insertAll(manager, AbilityRow, [{ ...ability, count, pupilId, skill }], { replaces: true });
  }
}
