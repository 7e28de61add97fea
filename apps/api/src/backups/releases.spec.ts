import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { pino } from 'pino';
import { openDatabase } from '../database/open-database';
import { DEMO_ACCOUNT } from '../demo/demo-plan';
import { FIXTURES } from '../testing/releases';
import { readTables } from '../testing/tables';
import { temporaryFolder } from '../testing/test-database';
import { TestSchool } from '../testing/test-school';
import { readBackupFile } from './backup-file';
import { restore } from './restore';

function unzipInto(folder, file) {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(file)))) {
    mkdirSync(join(folder, name.endsWith('/') ? name : dirname(name)), { recursive: true });
    if (!name.endsWith('/')) writeFileSync(join(folder, name), bytes);
  }
}

async function rowCountsIn(file) {
  const counts = {};
  let table;
  for await (const piece of readBackupFile(file)) {
    if (piece.table) counts[(table = piece.table)] = { length: 0 };
    if (piece.rows) counts[table].length += piece.rows.length;
  }
  return counts;
}

describe.each(readdirSync(FIXTURES))('what %s stored', (release) => {
  const [backup, database] = ['school.backup', 'data.zip'].map((name) => join(FIXTURES, release, name));
  const school = new TestSchool();
  let restored;

  beforeAll(async () => {
    await school.start({});
    await restore(school.db, readBackupFile(backup));
    restored = await readTables(school.db);
    await school.start({});
  });
  afterAll(() => school.stop());

  it('is restored with every row', async () => {
    expect(restored).toMatchObject(await rowCountsIn(backup));
  });

  it('lets its teacher in, to her classes, reports, games and pictures', async () => {
    const teacher = await school.signIn(DEMO_ACCOUNT.username, DEMO_ACCOUNT.password);
    const [{ id }] = (await teacher.call('GET', 'classes')).items;
    expect((await teacher.call('GET', `classes/${id}`)).pupils.length).toBeGreaterThan(20);
    expect((await teacher.call('GET', `classes/${id}/report`)).headline).toMatchObject({ questionId: 'mul:7x8' });
    for (const [list, record] of [
      ['games?kinds=all', 'games'],
      ['rooms', 'rooms'],
      ['sets?scope=mine', 'sets'],
    ]) {
      const { items } = await teacher.call('GET', list);
      expect([list, items.length > 0]).toEqual([list, true]);
      for (const item of items) await teacher.call('GET', `${record}/${item.id}`);
    }
    const [picture] = await school.db.query('SELECT id FROM pictures');
    expect((await teacher.send('GET', `pictures/${picture.id}`)).headers.get('content-type')).toBe('image/png');
  });

  it('has an embedded database that opens, and equals its restored backup', async () => {
    const dataDir = temporaryFolder();
    unzipInto(dataDir, database);
    const { dataSource, close } = await openDatabase({ dataDir }, pino({ level: 'silent' }));
    expect(await readTables(dataSource).finally(close)).toEqual(restored);
    rmSync(dataDir, { recursive: true });
  });
});
