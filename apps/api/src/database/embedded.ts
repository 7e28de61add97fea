import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import { causeOf, CommandFailure } from '../command-failure';
import { durableStartParams, passOnFsync, syncFolder, syncTree } from './durability';
import { lockFolder } from './folder-lock';

export interface EmbeddedPostgres {
  /** For `pg`. There is one connection, and no socket. */
  poolOptions: object;
  close(): Promise<void>;
}

const clusterIn = (dataDir: string) => join(dataDir, 'postgres');

export function hasEmbeddedDatabase(dataDir: string): boolean {
  return existsSync(clusterIn(dataDir));
}

export async function startEmbedded(dataDir: string): Promise<EmbeddedPostgres> {
  const unlock = lockFolder(dataDir);
  try {
    if (!hasEmbeddedDatabase(dataDir)) await createCluster(dataDir);
    // PGlite would take a damaged folder for a new one, and start an empty database over what is left.
    if (!existsSync(join(clusterIn(dataDir), 'PG_VERSION'))) throw new Error('its file PG_VERSION is missing');
    const db = await PGlite.create(clusterIn(dataDir), { startParams: durableStartParams() });
    passOnFsync(db);
    syncTree(clusterIn(dataDir));
    return {
      poolOptions: Object.assign({}, createPgConfig(db), { max: 1, idleTimeoutMillis: 0 }),
      close: () => db.close().finally(unlock),
    };
  } catch (error) {
    unlock();
    throw new CommandFailure(`Cannot open the database in ${dataDir}: ${causeOf(error)}`);
  }
}

/** Made under another name, so that a first start that is cut short leaves no half of a database. */
async function createCluster(dataDir: string): Promise<void> {
  const unfinished = `${clusterIn(dataDir)}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  syncTree(unfinished);
  renameSync(unfinished, clusterIn(dataDir));
  syncFolder(dataDir);
}
