import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { checkBackupFile } from '../backups/backup-file';
import { connectDatabase } from '../database/open-database';
import { readSettings } from '../settings/settings';
import { FIXTURES } from '../testing/releases';
import { readTables } from '../testing/tables';
import { createTestDatabase, temporaryFolder } from '../testing/test-database';
import { backup } from './backup';
import { openSchool } from './open-school';
import { restoreFrom } from './restore';

const build = { version: '9.9.9', appsDir: '' };
const silent = pino({ level: 'silent' });
const folder = temporaryFolder();
const demo = join(FIXTURES, '1.0.0/school.backup');
const outer = process.env;
let storage, environment;

beforeAll(async () => {
  storage = await createTestDatabase();
  environment = { DATA_DIR: join(folder, 'unused'), BACKUP_DIR: join(folder, 'auto'), ...storage.environment };
  jest.spyOn(console, 'log').mockImplementation(() => undefined);
});
beforeEach(() => void (process.env = { ...environment }));
afterAll(async () => {
  process.env = outer;
  await storage.drop();
  rmSync(folder, { recursive: true });
});

async function withDatabase(work) {
  const database = await connectDatabase(readSettings(process.env), silent);
  return work(database.dataSource).finally(() => database.close());
}

const stored = () => readdirSync(environment.BACKUP_DIR);

it('refuses a file that is missing, damaged or no backup, before it opens or makes a database', async () => {
  process.env = { DATA_DIR: join(folder, 'never') };
  writeFileSync(join(folder, 'cut'), readFileSync(demo).subarray(0, 50_000));
  writeFileSync(join(folder, 'liste.csv'), 'ad;soyad');
  for (const [file, message] of [
    ['none', 'Cannot read'],
    ['cut', 'cut is damaged: it is cut short'],
    ['liste.csv', 'liste.csv is not a Teneffüs backup'],
  ]) {
    await expect(restoreFrom(build, join(folder, file), { force: true })).rejects.toThrow(message);
  }
  await expect(backup(build, join(folder, 'file'))).rejects.toThrow('There is no database');
  expect(existsSync(process.env.DATA_DIR)).toBe(false);
});

it('replaces data only with --force and no server running, and keeps what it replaced', async () => {
  await restoreFrom(build, demo, {});
  await withDatabase(async (dataSource) => {
    await dataSource.query("UPDATE users SET display_name = 'Sonradan'");
    await expect(restoreFrom(build, demo, { force: true })).rejects.toThrow('Stop that one first');
  });
  await expect(restoreFrom(build, demo, {})).rejects.toThrow('Add --force');
  const changed = await withDatabase(readTables);

  await restoreFrom(build, demo, { force: true });
  expect(stored()).toEqual([expect.stringMatching(/-before-restore\.backup$/)]);
  const [kept] = stored();
  expect((await withDatabase(readTables)).users.join()).not.toContain('Sonradan');

  // Into an embedded database, from whichever kind the tests are running on.
  process.env = { DATA_DIR: join(folder, 'second') };
  await restoreFrom(build, join(environment.BACKUP_DIR, kept), {});
  expect(await withDatabase(readTables)).toEqual(changed);
  rmSync(join(environment.BACKUP_DIR, kept));
});

it('backs an older database up as it is, and upgrades it only after a backup of its own', async () => {
  const known = await withDatabase(async (dataSource) => {
    await dataSource.undoLastMigration();
    return dataSource.migrations.length;
  });
  await expect(backup(build, folder)).rejects.toThrow('is not a file');
  await expect(backup(build, join(folder, 'no/such'))).rejects.toThrow('There is no folder');
  await backup(build, join(folder, 'by hand'));
  const byHand = await checkBackupFile(join(folder, 'by hand'));
  expect(byHand).toMatchObject({ program: '9.9.9', migrations: { length: known - 1 } });

  const blocked = readSettings({ ...environment, BACKUP_DIR: join(folder, 'by hand') });
  await expect(openSchool(build, blocked, silent)).rejects.toThrow('The database is unchanged');
  await (await openSchool(build, readSettings(environment), silent)).close();
  expect(stored()).toEqual([expect.stringMatching(/-before-upgrade\.backup$/)]);
  const automatic = await checkBackupFile(join(environment.BACKUP_DIR, stored()[0]));
  expect(automatic).toEqual({ ...byHand, madeAt: automatic.madeAt });
});

it("neither backs up nor replaces a newer version's database", async () => {
  await withDatabase((dataSource) => dataSource.query("INSERT INTO migrations (timestamp, name) VALUES (9, 'Later9')"));
  await expect(backup(build, join(folder, 'newer'))).rejects.toThrow('newer Teneffüs');
  await expect(restoreFrom(build, demo, { force: true })).rejects.toThrow('newer Teneffüs');
});

it("leaves another program's tables alone, even with --force", async () => {
  await withDatabase((dataSource) => dataSource.query('DROP TABLE migrations'));
  await expect(restoreFrom(build, demo, { force: true })).rejects.toThrow("another program's table");
});
