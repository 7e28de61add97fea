import type { DataSource } from 'typeorm';

/** Every table's rows in a fixed order, read without the backup's own code. */
export function readTables(dataSource: DataSource): Promise<Record<string, string[]>> {
  return dataSource.transaction('REPEATABLE READ', async (manager) => {
    await manager.query("SET LOCAL TimeZone = 'UTC'");
    const tables: Record<string, string[]> = {};
    const names = await manager.query<{ name: string }[]>(
      "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'",
    );
    for (const { name } of names) {
      const rows = await manager.query<{ row: string }[]>(`SELECT each_row::text AS row FROM ${name} AS each_row`);
      tables[name] = rows.map(({ row }) => row).sort();
    }
    return tables;
  });
}
