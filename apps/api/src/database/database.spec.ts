import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { readSettings } from '../settings/settings';
import { createTestDatabase, temporaryFolder } from '../testing/test-database';
import { migrate } from './migrate';
import { openDatabase, tidy } from './open-database';
import { isDiskFull } from './outage';

const silent = pino({ level: 'silent' });

describe('the schema', () => {
  let storage, database;
  beforeAll(async () => {
    storage = await createTestDatabase();
    database = await openDatabase(readSettings(storage.environment), silent);
  });
  afterAll(async () => {
    await database.close();
    await storage.drop();
  });

  it('is what the entities describe', async () => {
    const { upQueries } = await database.dataSource.driver.createSchemaBuilder().log();
    expect(upQueries.map(({ query }) => query)).toEqual([]);
  });

  it('can be undone, and is migrated once when two processes start together', async () => {
    const { dataSource } = database;
    for (let left = dataSource.migrations.length; left > 0; left--) await dataSource.undoLastMigration();
    await Promise.all([migrate(dataSource), migrate(dataSource)]);
    expect(await dataSource.query('SELECT id FROM school')).toEqual([{ id: 1 }]);
  });

  it('is refused when a newer version has migrated it', async () => {
    await database.dataSource.query(
      "INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Later9999999999999')",
    );
    await expect(migrate(database.dataSource)).rejects.toThrow('newer Teneffüs');
  });
});

describe('the embedded database', () => {
  const dataDir = temporaryFolder();
  afterAll(() => fs.rmSync(dataDir, { recursive: true }));

  it('starts afresh after a first start that was cut short, and brings each commit to the disk', async () => {
    fs.mkdirSync(`${dataDir}/postgres.new`);
    fs.writeFileSync(`${dataDir}/postgres.new/PG_VERSION`, '');
    const database = await openDatabase({ dataDir }, silent);
    const fsync = jest.spyOn(fs, 'fsyncSync');
    try {
      for (const origin of ['http://bir.test', 'http://iki.test']) {
        fsync.mockClear();
        await database.dataSource.query('UPDATE school SET public_origin = $1', [origin]);
        expect(fsync).toHaveBeenCalled();
      }
    } finally {
      fsync.mockRestore();
      await database.close();
    }
  });

  it('moves its recovery point on when tidied, so that the write-ahead log is reused', async () => {
    const { dataSource, close } = await openDatabase({ dataDir }, silent);
    const recoveryPoint = () => dataSource.query('SELECT redo_lsn FROM pg_control_checkpoint()');
    const before = await recoveryPoint();
    await dataSource.query('UPDATE school SET public_origin = NULL');
    await tidy(dataSource);
    expect(await recoveryPoint().finally(close)).not.toEqual(before);
  });

  it.each(['writeSync', 'fsyncSync'])(
    'refuses writes when %s finds the disk full, and starts again by itself',
    async (call) => {
      const { dataSource, close } = await openDatabase({ dataDir }, silent);
      const save = (origin) =>
        dataSource.transaction((manager) => manager.query('UPDATE school SET public_origin = $1', [origin]));
      const failureOf = (origin) => save(origin).then(() => null, isDiskFull);
      await save('http://saved.test');

      const full = [
        jest.spyOn(fs, call).mockImplementation(() => {
          throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
        }),
        jest.spyOn(fs.promises, 'statfs').mockResolvedValue({ bavail: 0, bsize: 4096 }),
      ];
      const failures = await Promise.all(['http://a.test', 'http://b.test', 'http://c.test'].map(failureOf));
      for (const spy of full) spy.mockRestore();
      expect(failures).toEqual([true, true, true]);

      let found;
      while (!found) found = await dataSource.query('SELECT public_origin FROM school').catch(() => sleep(100));
      // A commit that was written but not synced has reached this disk after all, as a refused one may.
      expect(found).toEqual([{ public_origin: call === 'writeSync' ? 'http://saved.test' : 'http://a.test' }]);
      expect(await failureOf('http://later.test').finally(close)).toBeNull();
    },
  );

  it('refuses a damaged folder instead of starting empty', async () => {
    fs.rmSync(`${dataDir}/postgres/PG_VERSION`);
    await expect(openDatabase({ dataDir }, silent)).rejects.toThrow('PG_VERSION is missing');
  });
});
