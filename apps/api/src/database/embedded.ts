import { existsSync, renameSync, rmSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import type { Logger } from 'pino';
import { causeOf, CommandFailure } from '../command-failure';
import { durableStartParams, passOnFsync, syncFolder, syncTree } from './durability';
import { lockFolder } from './folder-lock';
import { Supervisor } from './supervisor';

const RECOVERY_NEEDS_BYTES = 16 * 2 ** 20;

export interface EmbeddedPostgres {
  /** For `pg`. There is one connection, and no socket. */
  poolOptions: object;
  close(): Promise<void>;
}

const clusterIn = (dataDir: string) => join(dataDir, 'postgres');

export function hasEmbeddedDatabase(dataDir: string): boolean {
  return existsSync(clusterIn(dataDir));
}

export async function startEmbedded(dataDir: string, log: Logger): Promise<EmbeddedPostgres> {
  const unlock = lockFolder(dataDir);
  try {
    if (!hasEmbeddedDatabase(dataDir)) await createCluster(dataDir);
    const postgres = new Supervisor(await openCluster(dataDir), () => reopenCluster(dataDir), log);
    return {
      poolOptions: { Client: postgres.Client, max: 1, idleTimeoutMillis: 0 },
      close: () => postgres.close().finally(unlock),
    };
  } catch (error) {
    unlock();
    throw new CommandFailure(`Cannot open the database in ${dataDir}: ${causeOf(error)}`);
  }
}

async function openCluster(dataDir: string): Promise<PGlite> {
  // PGlite would take a damaged folder for a new one, and start an empty database over what is left.
  if (!existsSync(join(clusterIn(dataDir), 'PG_VERSION'))) throw new Error('its file PG_VERSION is missing');
  const db = await PGlite.create(clusterIn(dataDir), { startParams: durableStartParams() });
  passOnFsync(db);
  syncTree(clusterIn(dataDir));
  return db;
}

/** Recovery writes too, and each start that fails leaves its files open, so none is tried on a disk that is still full. */
async function reopenCluster(dataDir: string): Promise<PGlite> {
  const { bavail, bsize } = await statfs(dataDir);
  if (bavail * bsize < RECOVERY_NEEDS_BYTES) {
    throw Object.assign(new Error(`The database needs ${RECOVERY_NEEDS_BYTES / 2 ** 20} MB free`), { code: 'ENOSPC' });
  }
  return openCluster(dataDir);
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
