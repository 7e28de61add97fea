import type { SetQuery } from '@teneffus/contracts';
import { searchKey } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import { pageWindow } from '../database/queries';
import { listedColumns } from './set-rows';
import { SetRow } from './set.entities';

const SCOPES: Record<SetQuery['scope'], string> = {
  all: 's.deletedAt IS NULL AND (s.ownerId = :userId OR s.shared)',
  mine: 's.deletedAt IS NULL AND s.ownerId = :userId',
  school: 's.deletedAt IS NULL AND s.shared AND s.ownerId <> :userId',
  starter: 's.deletedAt IS NULL AND s.ownerId IS NULL',
  deleted: 's.deletedAt IS NOT NULL AND s.ownerId = :userId',
};

/** A page of sets and the total. The rows come without their questions. */
export function searchSets(manager: EntityManager, userId: string, query: SetQuery): Promise<[SetRow[], number]> {
  const search = manager
    .createQueryBuilder(SetRow, 's')
    .select(listedColumns(manager).map((name) => `s.${name}`))
    .where(SCOPES[query.scope], { userId });

  for (const field of ['grade', 'subject', 'language'] as const) {
    if (query[field] !== undefined) search.andWhere(`s.${field} = :${field}`, { [field]: query[field] });
  }
  // `strpos` and not LIKE, so that % and _ mean themselves.
  for (const [place, word] of searchKey(query.search ?? '')
    .split(' ')
    .entries()) {
    if (word) search.andWhere(`strpos(s.searchText, :word${place}) > 0`, { [`word${place}`]: word });
  }

  const { skip, take } = pageWindow(query);
  return search
    .orderBy('s.owner_id = :userId', 'DESC', 'NULLS LAST')
    .addOrderBy('CASE WHEN s.owner_id IS NOT NULL THEN s.updated_at END', 'DESC')
    .addOrderBy('s.language', 'DESC')
    .addOrderBy('s.grade')
    .addOrderBy('s.starter_key')
    .addOrderBy('s.id')
    .offset(skip)
    .limit(take)
    .getManyAndCount();
}
