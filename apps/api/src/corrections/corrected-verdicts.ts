import { Any, type EntityManager } from 'typeorm';
import { PupilRow } from '../classes/class.entities';
import { answeredQuestions } from '../learning/answered-questions';
import type { AnswerRecord } from '../runs/answers';
import { SetRow } from '../sets/set.entities';
import { CorrectionRow } from './correction.entity';
import { Corrections } from './corrections';

type Correctable = AnswerRecord & { setId: string; pupilId: string; given: string };

const isCorrectable = (answer: AnswerRecord): answer is Correctable =>
  answer.setId !== null && answer.pupilId !== null && answer.given !== null;

const distinct = (values: string[]) => [...new Set(values)];

/** The answers with the verdicts to store. Their game may have been dealt before a key was corrected. */
export async function withCorrectedVerdicts(
  manager: EntityManager,
  answers: readonly AnswerRecord[],
): Promise<readonly AnswerRecord[]> {
  const doubted = await toCorrectedQuestions(manager, answers.filter(isCorrectable));
  if (doubted.length === 0) return answers;

  const setIds = distinct(doubted.map(({ setId }) => setId));
  const sets = await manager.find(SetRow, {
    where: { id: Any(setIds) },
    select: { id: true, language: true, forgivesLetters: true, forgivesSlip: true },
  });
  const pupils = await manager.find(PupilRow, {
    where: { id: Any(distinct(doubted.map(({ pupilId }) => pupilId))) },
    select: { id: true, classId: true },
  });
  const correctionsOf = await Corrections.ofClasses(manager, distinct(pupils.map(({ classId }) => classId)), setIds);
  const questionOf = await answeredQuestions(manager, doubted);

  const judgings = new Map(sets.map((set) => [set.id, set]));
  const classIds = new Map(pupils.map(({ id, classId }) => [id, classId]));
  const judged = new Map<AnswerRecord, AnswerRecord>();
  for (const answer of doubted) {
    const [judging, classId] = [judgings.get(answer.setId), classIds.get(answer.pupilId)];
    if (!judging || !classId) continue;
    const right = correctionsOf(classId, answer.setId).verdict(questionOf(answer), answer, judging);
    judged.set(answer, { ...answer, right });
  }
  return answers.map((answer) => judged.get(answer) ?? answer);
}

/** Those whose question any teacher has corrected. Mostly there are none. */
async function toCorrectedQuestions(manager: EntityManager, answers: Correctable[]): Promise<Correctable[]> {
  if (answers.length === 0) return [];
  const rows = await manager.find(CorrectionRow, {
    where: {
      setId: Any(distinct(answers.map(({ setId }) => setId))),
      questionId: Any(distinct(answers.map(({ questionId }) => questionId))),
    },
    select: { setId: true, number: true, questionId: true },
  });
  const corrected = new Set(rows.map(({ setId, questionId }) => setId + questionId));
  return answers.filter(({ setId, questionId }) => corrected.has(setId + questionId));
}
