import type { HardQuestion } from '@teneffus/contracts';
import { In, type EntityManager } from 'typeorm';
import { Corrections } from '../corrections/corrections';
import { toPlayQuestion } from '../sets/publish';
import { QuestionRevisionRow, SetRow } from '../sets/set.entities';
import type { QuestionTally } from './question-tallies';
import { hardestFirst } from './ranking';
import type { Scope } from './scope';
import { wrongAnswers } from './wrong-answers';

const SHOWN = 20;
/** More than are shown, because their wrong answers can change their order. */
const EXAMINED = 30;

const isMissed = ({ missedBy, answered, right }: QuestionTally) => missedBy.length > 0 || 3 * right <= 2 * answered;

export async function hardQuestions(
  manager: EntityManager,
  scope: Scope,
  tallies: readonly QuestionTally[],
): Promise<HardQuestion[]> {
  const groupSize = scope.pupilIds.length;
  const examined = hardestFirst(tallies.filter(isMissed), groupSize).slice(0, EXAMINED);
  if (examined.length === 0) return [];
  const wrongAnswersTo = await wrongAnswers(manager, scope, examined);
  const explained = examined.map((tally) => ({ ...tally, wrongAnswers: wrongAnswersTo(tally) }));
  const shown = hardestFirst(explained, groupSize).slice(0, SHOWN);
  const sourceOf = await sources(manager, scope, shown);
  return shown.map(({ setId, revision, ...question }) => ({
    ...question,
    source: sourceOf(setId, question.questionId, revision),
  }));
}

/** Each question as these pupils are judged on it, which a teacher's correction may have changed. */
async function sources(manager: EntityManager, { classId }: Scope, tallies: readonly QuestionTally[]) {
  const keys = tallies.flatMap(({ setId, questionId, revision }) => (setId ? { setId, questionId, revision } : []));
  const revisions = keys.length > 0 ? await manager.findBy(QuestionRevisionRow, keys) : [];
  const sets = await manager.find(SetRow, {
    where: { id: In(keys.map(({ setId }) => setId)) },
    select: { id: true, title: true, language: true, forgivesLetters: true, forgivesSlip: true },
  });
  const corrections = new Map<string, Corrections>();
  for (const { id } of sets) corrections.set(id, await Corrections.ofClass(manager, classId, id));

  return (setId: string | null, questionId: string, revision: number): HardQuestion['source'] => {
    const set = sets.find(({ id }) => id === setId);
    const asked = revisions.find((row) => row.setId === setId && row.questionId === questionId);
    if (!set || !asked) return null;
    const { answers } = corrections.get(set.id)?.question(toPlayQuestion(asked)) ?? asked.content;
    const { id, title, language, forgivesLetters, forgivesSlip } = set;
    return {
      set: { id, title, language, forgivesLetters, forgivesSlip },
      revision,
      content: { ...asked.content, answers },
    };
  };
}
