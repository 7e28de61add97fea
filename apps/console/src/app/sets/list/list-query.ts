import { setQuerySchema, type SetQuery } from '@teneffus/contracts';

/** Fills two, three or four columns of cards evenly. */
const PAGE_SIZE = 24;

/** The address bar holds the query, so that Back and a reload keep it. A value that makes no sense is dropped. */
export function queryFrom(params: Record<string, unknown>): SetQuery {
  const sensible = Object.entries(params).filter(
    ([name, value]) => setQuerySchema.safeParse({ [name]: value }).success,
  );
  return setQuerySchema.parse({ ...Object.fromEntries(sensible), pageSize: PAGE_SIZE });
}

export function isFiltered({ search, grade, subject, language }: SetQuery): boolean {
  return [search, grade, subject, language].some(Boolean);
}
