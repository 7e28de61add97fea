import { isDeepStrictEqual } from 'node:util';
import { isComplete, skillOf, type PlayQuestion, type PlaySet } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import { insertAll } from '../database/queries';
import { QuestionRevisionRow, SetVersionRow, type SetRow } from './set.entities';

/**
 * Freezes the set's complete questions as a version, so that later edits leave a game and its report true. A question
 * gets a new revision only if it has changed. The caller has locked the set.
 */
export async function publish(manager: EntityManager, set: SetRow): Promise<QuestionRevisionRow[]> {
  const latest = await latestRevisions(manager, set.id);
  const questions = set.questions.filter(isComplete).map(({ id: questionId, ...content }) => {
    const last = latest.get(questionId);
    if (last && isDeepStrictEqual(last.content, content)) return last;
    return { setId: set.id, questionId, revision: (last?.revision ?? 0) + 1, content };
  });

  const changed = questions.filter((question) => question !== latest.get(question.questionId));
  await insertAll(manager, QuestionRevisionRow, changed);

  const key = { setId: set.id, revision: set.revision };
  if (!(await manager.existsBy(SetVersionRow, key))) {
    const listed = questions.map(({ questionId, revision }): [string, number] => [questionId, revision]);
    await insertAll(manager, SetVersionRow, [{ ...key, title: set.title, language: set.language, questions: listed }]);
  }
  return questions;
}

export function toPlayQuestion({ setId, questionId, revision, content }: QuestionRevisionRow): PlayQuestion {
  return { ...content, id: questionId, revision, skill: skillOf(content, setId) };
}

/** The set as a game whose answers are recorded needs it. The caller has locked the set. */
export async function publishForPlay(manager: EntityManager, set: SetRow): Promise<PlaySet> {
  const { id, title, language, forgivesLetters, forgivesSlip } = set;
  return {
    id,
    title,
    language,
    forgivesLetters,
    forgivesSlip,
    questions: (await publish(manager, set)).map(toPlayQuestion),
  };
}

async function latestRevisions(manager: EntityManager, setId: string): Promise<Map<string, QuestionRevisionRow>> {
  const revisions = await manager
    .createQueryBuilder(QuestionRevisionRow, 'q')
    .distinctOn(['q.questionId'])
    .where({ setId })
    .orderBy({ 'q.questionId': 'ASC', 'q.revision': 'DESC' })
    .getMany();
  return new Map(revisions.map((revision) => [revision.questionId, revision]));
}
