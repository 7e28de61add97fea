import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import { Cluster } from '../../live/cluster';

export interface Sql {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

export interface BenchDatabase {
  /** The server's settings that name it. */
  environment: { DATA_DIR: string; DATABASE_URL?: string };
  /** The most of so many answers that can have arrived since this database was last vacuumed. */
  untidied(answers: number): number;
  /** Only while the server is stopped. */
  connect<Result>(use: (sql: Sql) => Promise<Result>): Promise<Result>;
  drop(): Promise<void>;
}

/** The server vacuums it every five minutes, in which 100 pupils give some 3,000 answers. */
export function embeddedDatabase(folder: string): Promise<BenchDatabase> {
  return Promise.resolve({
    environment: { DATA_DIR: folder },
    untidied: () => 3000,
    async connect(use) {
      const db = await PGlite.create(join(folder, 'postgres'));
      return use(db).finally(() => db.close());
    },
    drop: () => Promise.resolve(),
  });
}

/** A throwaway cluster with Postgres's own settings, under which autovacuum comes when a table has grown by a fifth. */
export async function serverDatabase(folder: string): Promise<BenchDatabase> {
  const cluster = await Cluster.create();
  return {
    environment: { DATA_DIR: folder, DATABASE_URL: cluster.url },
    untidied: (answers) => Math.floor(answers / 6),
    async connect(use) {
      const client = new pg.Client(cluster.url);
      await client.connect();
      return use(client).finally(() => client.end());
    },
    drop: () => cluster.drop(),
  };
}
