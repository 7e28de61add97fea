import { MigrationExecutor, type DataSource, type EntityManager } from 'typeorm';
import { CommandFailure } from '../command-failure';
import { lockUntilCommit } from '../database/locks';
import type { Header, Piece, Table } from './backup-format';
import { quoted, readCatalogue, type CataloguedTable } from './catalogue';

/** Every other row that a person made hangs on one of these. The rest is what a first start puts in. */
const SIGNS_OF_USE = ['users', 'runs', 'posted_scores'];

export async function hasData(manager: EntityManager): Promise<boolean> {
  for (const { table } of await readCatalogue(manager)) {
    if (!SIGNS_OF_USE.includes(table)) continue;
    if ((await manager.query<unknown[]>(`SELECT FROM ${quoted(table)} LIMIT 1`)).length > 0) return true;
  }
  return false;
}

export function refuseIfNewer(dataSource: DataSource, { program, migrations }: Header): void {
  const known = dataSource.migrations.map(({ name }) => name);
  if (migrations.every((name) => known.includes(name))) return;
  throw new CommandFailure(`The backup was made by a newer Teneffüs (${program}). Use that version or a later one.`);
}

/**
 * In one transaction: builds the schema that the backup was made under, fills it, and migrates it to today's. So an old
 * backup is upgraded by the same steps as an old database.
 */
export async function restore(dataSource: DataSource, pieces: AsyncIterable<Piece>): Promise<void> {
  await dataSource.transaction(async (manager) => {
    await lockUntilCommit(manager, 'migrations');
    const executor = new MigrationExecutor(dataSource, manager.queryRunner);
    const unfilled = new Map<string, CataloguedTable>();
    let constraints: string[] = [];
    let insert = '';

    for await (const piece of pieces) {
      if ('header' in piece) {
        refuseIfNewer(dataSource, piece.header);
        for (const table of await buildSchema(manager, executor, piece.header)) unfilled.set(table.table, table);
        constraints = await liftForeignKeys(manager, [...unfilled.keys()]);
      } else if ('table' in piece) {
        insert = insertInto(piece, unfilled.get(piece.table));
        unfilled.delete(piece.table);
      } else {
        await manager.query(insert, [`[${piece.rows.join()}]`]);
      }
    }
    if (unfilled.size > 0) throw new CommandFailure(`The backup lacks the table ${[...unfilled.keys()].join(', ')}.`);
    for (const constraint of constraints) await manager.query(constraint);
    await executor.executePendingMigrations();
    // The planner would otherwise take every table for empty.
    await manager.query(`ANALYZE ${(await readCatalogue(manager)).map(({ table }) => quoted(table)).join()}`);
  });
}

async function buildSchema(
  manager: EntityManager,
  executor: MigrationExecutor,
  { migrations }: Header,
): Promise<CataloguedTable[]> {
  const namesOf = (tables: CataloguedTable[]) => tables.map(({ table }) => quoted(table));
  await manager.query(`DROP TABLE IF EXISTS ${[...namesOf(await readCatalogue(manager)), 'migrations'].join()}`);
  for (const migration of await executor.getPendingMigrations()) {
    if (migrations.includes(migration.name)) await executor.executeMigration(migration);
  }
  const tables = await readCatalogue(manager);
  // A migration may have put in a first row.
  if (tables.length > 0) await manager.query(`TRUNCATE ${namesOf(tables).join()}`);
  return tables;
}

/** Lets the tables come in any order, and checks each key once and not row by row. Returns what puts them back. */
async function liftForeignKeys(manager: EntityManager, tables: string[]): Promise<string[]> {
  const keys = await manager.query<{ table: string; name: string; definition: string }[]>(
    `SELECT conrelid::regclass::text AS table, conname AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($1::regclass[]) ORDER BY oid`,
    [tables],
  );
  for (const { table, name } of keys) await manager.query(`ALTER TABLE ${table} DROP CONSTRAINT ${quoted(name)}`);
  return keys.map(({ table, name, definition }) => `ALTER TABLE ${table} ADD CONSTRAINT ${quoted(name)} ${definition}`);
}

/** Names and types come from the database. The file only says in which order a row has its values. */
function insertInto(given: Table, target: CataloguedTable | undefined): string {
  const places = target?.columns.map((column) => given.columns.indexOf(column)) ?? [];
  if (!target || places.includes(-1) || places.length !== given.columns.length) {
    throw new CommandFailure(`The backup's table ${JSON.stringify(given.table)} does not fit its schema.`);
  }
  const values = target.types.map((type, column) => `(cells ->> ${places[column]})::${type}`);
  return `INSERT INTO ${quoted(target.table)} (${target.columns.map(quoted).join()})
          SELECT ${values.join()} FROM jsonb_array_elements($1::jsonb) AS cells`;
}
