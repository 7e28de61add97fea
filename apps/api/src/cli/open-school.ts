import { basename, join } from 'node:path';
import type { BackupReason } from '@teneffus/contracts';
import type { Logger } from 'pino';
import type { DataSource } from 'typeorm';
import { BackupFolder } from '../backups/backup-folder';
import type { Build } from '../build';
import { causeOf, CommandFailure } from '../command-failure';
import { hasEmbeddedDatabase } from '../database/embedded';
import { openDatabase, type Database } from '../database/open-database';
import { defaultBackupDir, type Settings } from '../settings/settings';

/** For a command that would otherwise make an empty database in the wrong place. */
export function requireDatabase({ databaseUrl, dataDir }: Settings): void {
  if (databaseUrl || hasEmbeddedDatabase(dataDir)) return;
  throw new CommandFailure(`There is no database in ${dataDir}. Set DATA_DIR or DATABASE_URL as the server does.`);
}

/** Opens the database, with a backup before any migration. */
export function openSchool(build: Build, settings: Settings, log: Logger): Promise<Database> {
  return openDatabase(settings, log, async (dataSource) => {
    try {
      const file = await backUpFirst('before-upgrade', build, settings, dataSource);
      // A migration that fails is tried again at every restart.
      await new BackupFolder(settings.backupDir).prune(({ reason }) => reason === 'before-upgrade', basename(file));
      log.info({ file }, 'Made a backup before upgrading the database');
    } catch (error) {
      // Beside a Postgres server the program may have been given no folder to write in, and must still start.
      if (!settings.databaseUrl || settings.backupDir !== defaultBackupDir(settings.dataDir)) throw error;
      log.error({ cause: causeOf(error) }, 'Upgrading the database without a backup');
    }
  });
}

/** Returns the file's path. */
export async function backUpFirst(
  reason: BackupReason,
  build: Build,
  { backupDir }: Settings,
  dataSource: DataSource,
): Promise<string> {
  const source = { dataSource, program: build.version, sharesConnection: false };
  const { name } = await new BackupFolder(backupDir).save(reason, source).catch((error: unknown) => {
    throw new CommandFailure(
      `The database is unchanged, because it could not be backed up into ${backupDir} first: ${causeOf(error)}. ` +
        'Make room there, or set BACKUP_DIR.',
    );
  });
  return join(backupDir, name);
}
