import type { Corrected } from '@teneffus/contracts';
import type { Judging, PlayQuestion } from '@teneffus/questions';
import { In, type EntityManager } from 'typeorm';
import { PupilRow } from '../classes/class.entities';
import { rateAgain } from '../learning/rate-again';
import { AnswerRow } from '../runs/run.entities';
import { Corrections } from './corrections';

/** Brings a class's answers to these revisions of a question, and its ratings, in line with its corrections. */
export async function judgeAgain(
  manager: EntityManager,
  classId: string,
  set: Judging & { id: string },
  revisions: readonly PlayQuestion[],
): Promise<Omit<Corrected, 'set'>> {
  const corrections = await Corrections.ofClass(manager, classId, set.id);
  const pupilId = In((await manager.findBy(PupilRow, { classId })).map(({ id }) => id));
  const changed = { nowRight: 0, nowWrong: 0 };
  for (const question of revisions) {
    const toQuestion = { pupilId, setId: set.id, questionId: question.id, revision: question.revision };
    const stored = await manager.find(AnswerRow, {
      where: toQuestion,
      select: { given: true, right: true, pupilId: true },
    });
    const regraded = new Set<string>();
    for (const right of [true, false]) {
      const overturned = stored.filter(
        ({ given, right: was }) =>
          given !== null && was !== right && corrections.verdict(question, { given, right: was }, set) === right,
      );
      if (overturned.length === 0) continue;
      const where = { ...toQuestion, given: In([...new Set(overturned.map(({ given }) => given))]), right: !right };
      changed[right ? 'nowRight' : 'nowWrong'] += (await manager.update(AnswerRow, where, { right })).affected ?? 0;
      for (const answer of overturned) if (answer.pupilId) regraded.add(answer.pupilId);
    }
    await rateAgain(manager, regraded, { setId: set.id, questionId: question.id, skill: question.skill });
  }
  return changed;
}
