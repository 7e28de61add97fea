import { resolve } from 'node:path';
import { pino } from 'pino';
import type { DataSource } from 'typeorm';
import { checkBackupFile, readBackupFile } from '../backups/backup-file';
import { readCatalogue } from '../backups/catalogue';
import { hasData, refuseIfNewer, restore } from '../backups/restore';
import type { Build } from '../build';
import { causeOf, CommandFailure } from '../command-failure';
import { appliedMigrations } from '../database/migrate';
import { APPLICATION_NAME, connectDatabase } from '../database/open-database';
import { readSettings } from '../settings/settings';
import { backUpFirst } from './open-school';

export async function restoreFrom(build: Build, file: string, { force = false }): Promise<void> {
  const settings = readSettings(process.env);
  const path = resolve(file);
  const contents = await checkBackupFile(path).catch((error: unknown) => {
    throw error instanceof CommandFailure ? error : new CommandFailure(`Cannot read ${path}: ${causeOf(error)}`);
  });

  const database = await connectDatabase(settings, pino({ level: 'silent' }));
  try {
    const { dataSource } = database;
    refuseIfNewer(dataSource, contents);
    await refuseIfNotOurs(dataSource);
    await refuseIfInUse(dataSource);
    if (await hasData(dataSource.manager)) {
      if (!force) throw new CommandFailure('The database has data. Add --force to replace it with the backup.');
      console.log(`The data so far is kept in ${await backUpFirst('before-restore', build, settings, dataSource)}.`);
    }
    await restore(dataSource, readBackupFile(path));
  } catch (error) {
    throw error instanceof CommandFailure ? error : new CommandFailure(`Nothing was restored: ${causeOf(error)}`);
  } finally {
    await database.close();
  }
  console.log(`Restored ${contents.rowCount} rows, as Teneffüs ${contents.program} saved them at ${contents.madeAt}.`);
}

/** Also throws for a newer version's database, whose tables this one could not all back up. */
async function refuseIfNotOurs({ manager }: DataSource): Promise<void> {
  if ((await appliedMigrations(manager)).length > 0) return;
  const [clash] = await readCatalogue(manager);
  if (clash) throw new CommandFailure(`The database has another program's table "${clash.table}". Use an empty one.`);
}

/** A running server holds rooms and keys in memory. The embedded database's folder lock has already ruled one out. */
async function refuseIfInUse(dataSource: DataSource): Promise<void> {
  const others = await dataSource.query<unknown[]>(
    `SELECT FROM pg_stat_activity
     WHERE datname = current_database() AND application_name = $1 AND pid <> pg_backend_pid()`,
    [APPLICATION_NAME],
  );
  if (others.length > 0) throw new CommandFailure('A running Teneffüs is using the database. Stop that one first.');
}
