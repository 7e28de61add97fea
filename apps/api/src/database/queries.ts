import type { PageQuery } from '@teneffus/contracts';
import type { EntityManager, EntityTarget, ObjectLiteral } from 'typeorm';

/** Spread into find options. */
export function pageWindow({ page, pageSize }: PageQuery): { skip: number; take: number } {
  return { skip: (page - 1) * pageSize, take: pageSize };
}

/** Inserts any number of rows with one parameter. TypeORM binds each cell, and Postgres takes only 65,535 of those. */
export async function insertAll<Row extends ObjectLiteral>(
  manager: EntityManager,
  entity: EntityTarget<Row>,
  rows: readonly Row[],
  { replaces = false } = {},
): Promise<void> {
  if (rows.length === 0) return;
  const { tableName, columns, primaryColumns } = manager.getRepository(entity).metadata;
  const records = rows.map((row) => {
    const record: ObjectLiteral = {};
    for (const { databaseName, propertyName } of columns) record[databaseName] = row[propertyName] as unknown;
    return record;
  });
  const keys = primaryColumns.map(({ databaseName }) => databaseName);
  const changes = columns.map(({ databaseName }) => `${databaseName} = excluded.${databaseName}`);
  await manager.query(
    `INSERT INTO ${tableName} SELECT * FROM jsonb_populate_recordset(NULL::${tableName}, $1)
     ${replaces ? `ON CONFLICT (${keys.join()}) DO UPDATE SET ${changes.join()}` : ''}`,
    [JSON.stringify(records)],
  );
}
