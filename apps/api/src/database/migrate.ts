import { MigrationExecutor, type DataSource } from 'typeorm';
import { CommandFailure } from '../command-failure';
import { lockUntilCommit } from './locks';

/** All or nothing, and one process at a time. */
export async function migrate(dataSource: DataSource): Promise<void> {
  await dataSource.transaction(async (manager) => {
    await lockUntilCommit(manager, 'migrations');
    const executor = new MigrationExecutor(dataSource, manager.queryRunner);
    const known = dataSource.migrations.map(({ name }) => name);
    if ((await executor.getExecutedMigrations()).some(({ name }) => !known.includes(name))) {
      throw new CommandFailure('The database was last used by a newer Teneffüs. Run that version or a later one.');
    }
    await executor.executePendingMigrations();
  });
}
