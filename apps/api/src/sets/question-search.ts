import type { FoundQuestion, Page, QuestionQuery } from '@teneffus/contracts';
import { isComplete, searchKey, type Question } from '@teneffus/questions';
import { In, type EntityManager } from 'typeorm';
import { pageWindow } from '../database/queries';
import { originOf } from './set-rows';
import { SetRow } from './set.entities';

const SCOPES: Record<QuestionQuery['scope'], string> = {
  all: 's.owner_id = $1 OR s.shared',
  mine: 's.owner_id = $1',
  school: 's.shared AND s.owner_id <> $1',
  starter: 's.owner_id IS NULL AND $1::uuid IS NOT NULL',
};

/** Her own sets come first, the latest on top, and each set's questions in their order. */
export async function searchQuestions(
  manager: EntityManager,
  userId: string,
  query: QuestionQuery,
): Promise<Page<FoundQuestion>> {
  const { skip, take } = pageWindow(query);
  // `strpos` and not LIKE, so that % and _ mean themselves.
  const [{ total, page }] = await manager.query<[{ total: number; page: [setId: string, place: number][] | null }]>(
    `WITH found AS (
       SELECT s.id, s.owner_id = $1 AS is_mine, s.updated_at, k.place - 1 AS place
       FROM sets s, jsonb_array_elements(s.question_keys) WITH ORDINALITY AS k (key, place)
       WHERE s.deleted_at IS NULL AND (${SCOPES[query.scope]})
         AND k.key ->> 0 = coalesce($2, k.key ->> 0)
         AND NOT EXISTS (SELECT FROM unnest($3::text[]) AS word WHERE strpos(k.key ->> 1, word) = 0)
     )
     SELECT (SELECT count(*)::int FROM found) AS total,
       (SELECT jsonb_agg(jsonb_build_array(id, place)) FROM (
         SELECT * FROM found ORDER BY is_mine DESC NULLS LAST, updated_at DESC, id, place OFFSET $4 LIMIT $5
       ) AS shown) AS page`,
    [userId, query.type ?? null, searchKey(query.search ?? '').split(' '), skip, take],
  );

  const sets = await manager.findBy(SetRow, { id: In([...new Set(page?.map(([setId]) => setId))]) });
  const items = (page ?? []).flatMap(([setId, place]) => {
    const set = sets.find(({ id }) => id === setId);
    const question = set?.questions[place];
    // A save between the two queries may have taken it away.
    return set && question && isComplete(question) ? [found(set, question, userId)] : [];
  });
  return { items, total };
}

function found(set: SetRow, question: Question, readerId: string): FoundQuestion {
  const { id, title, language } = set;
  return { set: { id, title, language, origin: originOf(set, readerId) }, question };
}
