import { MigrationExecutor, type DataSource, type EntityManager } from 'typeorm';
import { CommandFailure } from '../command-failure';
import { lockUntilCommit } from './locks';

/** Their names, oldest first. Refuses a database that has one which this program does not know. */
export async function appliedMigrations(manager: EntityManager): Promise<string[]> {
  const [{ table }] = await manager.query<[{ table: string | null }]>("SELECT to_regclass('migrations') AS table");
  const applied = table ? await manager.query<{ name: string }[]>('SELECT name FROM migrations ORDER BY id') : [];
  const known = manager.dataSource.migrations.map(({ name }) => name);
  if (applied.some(({ name }) => !known.includes(name))) {
    throw new CommandFailure('The database was last used by a newer Teneffüs. Run that version or a later one.');
  }
  return applied.map(({ name }) => name);
}

/** Whether an earlier version has used the database. A new one has nothing to lose. */
export async function awaitsUpgrade(dataSource: DataSource): Promise<boolean> {
  const { length } = await appliedMigrations(dataSource.manager);
  return length > 0 && length < dataSource.migrations.length;
}

/** All or nothing, and one process at a time. */
export async function migrate(dataSource: DataSource): Promise<void> {
  await dataSource.transaction(async (manager) => {
    await lockUntilCommit(manager, 'migrations');
    if ((await appliedMigrations(manager)).length === dataSource.migrations.length) return;
    await new MigrationExecutor(dataSource, manager.queryRunner).executePendingMigrations();
  });
}
