import { randomBytes } from 'node:crypto';
import type { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type pg from 'pg';
import type { DataSource, QueryRunner } from 'typeorm';
import { beginBetweenMigrations } from '../database/locks';
import { appliedMigrations } from '../database/migrate';
import { encodeBackup, type Piece } from './backup-format';
import { quoted, readCatalogue } from './catalogue';

const BATCH_BYTES = 256 * 1024;
const AS_TEXT = { getTypeParser: () => (text: string) => text };

export interface Source {
  dataSource: DataSource;
  /** This program's version. */
  program: string;
  /** Whether people's requests wait for the same connection: the embedded database under a running server. */
  sharesConnection: boolean;
  /** Gives the backup up. */
  signal?: AbortSignal;
}

/** The whole school as it was at one moment, as the bytes of a backup. */
export function takeSnapshot(source: Source): Readable {
  return encodeBackup(readSnapshot(source));
}

/**
 * One transaction opens a cursor on every table. Where the connection is shared, it commits at once: Postgres then
 * copies the rows aside, which takes a fraction of the time of reading them, and play goes on between the batches.
 */
async function* readSnapshot({ dataSource, program, sharesConnection, signal }: Source): AsyncGenerator<Piece> {
  const prefix = `backup_${randomBytes(4).toString('hex')}_`;
  const runner = dataSource.createQueryRunner();
  const withRunner = <Result>(work: (runner: QueryRunner) => Promise<Result>) =>
    sharesConnection ? onBorrowedRunner(dataSource, work) : work(runner);
  const cursors: string[] = [];

  try {
    await beginBetweenMigrations(runner);
    const [migrations, tables] = [await appliedMigrations(runner.manager), await readCatalogue(runner.manager)];
    for (const { table, columns } of tables) {
      await runner.query(
        `DECLARE ${prefix}${table} NO SCROLL CURSOR ${sharesConnection ? 'WITH HOLD' : ''}
         FOR SELECT ${columns.map(quoted).join()} FROM ${quoted(table)}`,
      );
    }
    if (sharesConnection) {
      await runner.commitTransaction();
      cursors.push(...tables.map(({ table }) => prefix + table));
      await runner.release();
    }

    yield { header: { program, madeAt: new Date().toISOString(), migrations } };
    for (const { table, columns } of tables) {
      yield { table, columns };
      yield* batchesOf((count) => {
        signal?.throwIfAborted();
        return withRunner((each) => fetchRows(each, prefix + table, count));
      });
    }
  } finally {
    // These fail only if the connection has gone, and the cursors with it.
    if (runner.isTransactionActive) await runner.rollbackTransaction().catch(() => undefined);
    await runner.release();
    if (cursors.length > 0) await dataSource.query(cursors.map((name) => `CLOSE ${name};`).join('')).catch(() => null);
  }
}

/** A row may be an answer or a whole set, so each batch is sized by the one before it. */
async function* batchesOf(fetch: (count: number) => Promise<string[]>): AsyncGenerator<Piece> {
  for (let count = 1, rows = await fetch(count); rows.length > 0; rows = await fetch(count)) {
    yield { rows };
    const bytes = rows.reduce((sum, row) => sum + row.length, 0);
    count = Math.ceil(count * Math.min(2, BATCH_BYTES / bytes));
    // The embedded database answers without ever giving the event loop a turn.
    await setImmediate();
  }
}

async function fetchRows(runner: QueryRunner, cursor: string, count: number): Promise<string[]> {
  const client = (await runner.connect()) as pg.PoolClient;
  const { rows } = await client.query({ text: `FETCH ${count} FROM ${cursor}`, rowMode: 'array', types: AS_TEXT });
  return rows.map((row) => JSON.stringify(row));
}

function onBorrowedRunner<Result>(
  dataSource: DataSource,
  work: (runner: QueryRunner) => Promise<Result>,
): Promise<Result> {
  const runner = dataSource.createQueryRunner();
  return work(runner).finally(() => runner.release());
}
