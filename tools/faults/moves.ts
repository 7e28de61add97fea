import assert from 'node:assert/strict';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { Cluster } from '../live/cluster';
import { launchDemo } from '../live/demo-school';
import { scratchFolder } from '../live/scratch-folder';
import { runCommand } from '../live/server-process';
import type { Query } from './audit';

/** Reads the tables without the backup's own code. */
async function readTables(query: Query): Promise<Record<string, string[]>> {
  const tables: Record<string, string[]> = {};
  for (const { name } of await query<{ name: string }>(
    "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' ORDER BY 1",
    [],
  )) {
    const rows = await query<{ row: string }>(`SELECT each_row::text AS row FROM ${name} AS each_row`, []);
    tables[name] = rows.map(({ row }) => row).sort();
  }
  return tables;
}

async function readEmbedded(dataDir: string): Promise<Record<string, string[]>> {
  const database = await PGlite.create(join(dataDir, 'postgres'));
  await database.exec("SET TimeZone = 'UTC'");
  const query = async <Row>(text: string) => (await database.query<Row>(text)).rows;
  return readTables(query).finally(() => database.close());
}

export async function run(): Promise<void> {
  console.log('The demo school moves from the embedded database to a Postgres server, and back');
  const [files, home] = [scratchFolder(), scratchFolder()];
  const { server, dataDir } = await launchDemo();
  runCommand(['backup', join(files, 'first')], { DATA_DIR: dataDir });
  await server.kill();
  const original = await readEmbedded(dataDir);

  const cluster = await Cluster.create();
  await cluster.query("ALTER DATABASE postgres SET TimeZone = 'UTC'");
  const onServer = { DATA_DIR: join(files, 'unused'), DATABASE_URL: cluster.url };
  runCommand(['restore', join(files, 'first')], onServer);
  assert.deepEqual(await readTables((text) => cluster.query<never>(text)), original);
  runCommand(['backup', join(files, 'second')], onServer);
  await cluster.drop();

  runCommand(['restore', join(files, 'second')], { DATA_DIR: home });
  assert.deepEqual(await readEmbedded(home), original);
  const tables = Object.values(original);
  console.log(`  All ${tables.length} tables, with ${tables.flat().length} rows, are equal in all three.`);
}
