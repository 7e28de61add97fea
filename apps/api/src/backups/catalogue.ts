import pg from 'pg';
import type { EntityManager } from 'typeorm';

export interface CataloguedTable {
  table: string;
  columns: string[];
  /** Each column's, as SQL. */
  types: string[];
}

export const quoted = (name: string) => pg.escapeIdentifier(name);

/**
 * The school's tables as the database has them now, which before a migration is not what the entities describe. Other
 * programs' tables in the same database are left alone.
 */
export function readCatalogue(manager: EntityManager): Promise<CataloguedTable[]> {
  return manager.query(
    `SELECT name AS table,
       array_agg(attname::text ORDER BY attnum) AS columns,
       array_agg(format_type(atttypid, atttypmod) ORDER BY attnum) AS types
     FROM unnest($1::text[]) AS name
     JOIN pg_attribute ON attrelid = to_regclass(name) AND attnum > 0 AND NOT attisdropped
     GROUP BY name ORDER BY name`,
    [manager.dataSource.entityMetadatas.map(({ tableName }) => tableName)],
  );
}
