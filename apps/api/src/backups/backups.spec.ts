import { mkdirSync, readdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pino } from 'pino';
import { openDatabase } from '../database/open-database';
import { readSettings } from '../settings/settings';
import { seatClass } from '../testing/classes';
import { pngOf } from '../testing/pictures';
import { QuizRoom, RIGHT } from '../testing/quiz-rooms';
import { draftOf } from '../testing/samples';
import { readTables } from '../testing/tables';
import { createTestDatabase, SERVER_URL, temporaryFolder } from '../testing/test-database';
import { TestSchool, WITH_ADMIN } from '../testing/test-school';
import { decodeBackup } from './backup-format';
import { Backups } from './backups.service';
import { restore } from './restore';
import { takeSnapshot } from './snapshot';

const school = new TestSchool();
const folder = join(temporaryFolder(), 'yedekler');
let admin, backups, storage, other;

const piecesOf = (bytes) => decodeBackup(Readable.from([bytes]));
const snapshotOf = (dataSource) => buffer(takeSnapshot({ dataSource, program: '1.0.0', sharesConnection: false }));

async function* edited(bytes, edit) {
  for await (const piece of piecesOf(bytes)) yield edit(piece) ?? piece;
}

beforeAll(async () => {
  await school.start({ ...WITH_ADMIN, BACKUP_DIR: folder });
  [admin, backups, storage] = [await school.admin(), school.get(Backups), await createTestDatabase()];
  other = await openDatabase(readSettings(storage.environment), pino({ level: 'silent' }));
});
afterAll(async () => {
  await Promise.all([school.stop(), other.close()]);
  await storage.drop();
  rmSync(join(folder, '..'), { recursive: true });
});

describe('a backup', () => {
  it('brings back every value exactly, and every key', async () => {
    await admin.call('POST', 'sets', draftOf(['"tırnak" \\ \'', '🙂 İıŞş', 'NULL', '{a,b}']));
    await admin.call('POST', 'pictures', { base64: pngOf(3, 2).toString('base64') });
    await seatClass(admin, 3);
    await school.db.query(`
      INSERT INTO difficulties VALUES ('a', '', 0.1::float8 + 0.2, 1), ('b', E'\\n\\t', 5e-324, 1), ('c', '\\N', '-0', 1);
      INSERT INTO content_drafts VALUES ('json null', 1, 'null'), ('sql null', 1, NULL), ('long', 1, '[1.10000000000000000001]');
      UPDATE users SET last_sign_in_at = '2026-10-25 03:30:00.000001+03'`);

    await restore(other.dataSource, piecesOf(await buffer(await backups.snapshot())));
    expect(await readTables(other.dataSource)).toEqual(await readTables(school.db));
    expect((await other.dataSource.driver.createSchemaBuilder().log()).upQueries).toEqual([]);
  });

  it('is of one moment, while a class goes on playing', async () => {
    // More than the streams between here and the database hold, so that the reading is still under way below.
    await school.db.query(
      `INSERT INTO difficulties SELECT 'many', md5(n::text), n, 1 FROM generate_series(1, 30000) n`,
    );
    const room = await QuizRoom.open(school, admin);
    const player = await room.join('Su');
    await room.ask();
    const before = await readTables(school.db);

    const reading = takeSnapshot({ dataSource: school.db, program: '1.0.0', sharesConnection: !SERVER_URL });
    const chunks = reading[Symbol.asyncIterator]();
    const { value: first } = await chunks.next();
    expect(await room.answer(player, RIGHT)).toBeUndefined();
    await room.join('Ada');
    await admin.call('POST', 'sets', draftOf(['sonra']));
    const bytes = Buffer.concat([first, await buffer(chunks)]);
    await admin.call('POST', `rooms/${room.keys.id}/close`);

    await restore(other.dataSource, piecesOf(bytes));
    const { inputs, seats, sets } = await readTables(other.dataSource);
    expect({ inputs, seats, sets }).toEqual({ inputs: before.inputs, seats: before.seats, sets: before.sets });
    expect(await school.db.query('SELECT name FROM pg_cursors WHERE is_holdable')).toEqual([]);
    await school.db.query("DELETE FROM difficulties WHERE source = 'many'");
  });

  it('is restored whole or not at all', async () => {
    const bytes = await snapshotOf(school.db);
    await restore(other.dataSource, piecesOf(bytes));
    await other.dataSource.query("UPDATE users SET display_name = 'Önceki'");
    const before = await readTables(other.dataSource);

    const withoutAdmin = ({ rows }) => rows && { rows: rows.filter((row) => !row.includes('scrypt$')) };
    const newer = ({ header }) => header && { header: { ...header, migrations: [...header.migrations, 'Later1'] } };
    for (const [pieces, message] of [
      [piecesOf(bytes.subarray(0, -20)), 'cut short'],
      [edited(bytes, withoutAdmin), 'foreign key'],
      [edited(bytes, newer), 'made by a newer Teneffüs'],
      [
        edited(bytes, ({ table, columns }) => (table === 'sets' ? { table: 'sets; --', columns } : null)),
        'does not fit',
      ],
    ]) {
      await expect(restore(other.dataSource, pieces)).rejects.toThrow(message);
      expect(await readTables(other.dataSource)).toEqual(before);
    }
  });

  it("has all tables under every earlier schema, is migrated from it, and leaves other programs' tables alone", async () => {
    const { dataSource } = other;
    await restore(dataSource, piecesOf(await snapshotOf(school.db)));
    await dataSource.query("CREATE TABLE library_books AS SELECT 'Küçük Prens' AS title");
    await dataSource.query('DELETE FROM runs');
    const { users } = await readTables(dataSource);

    let oldest;
    for (let left = dataSource.migrations.length - 1; left > 0; left--) {
      await dataSource.undoLastMigration();
      oldest = await snapshotOf(dataSource);
      const names = ['library_books', 'migrations'];
      for await (const { table } of piecesOf(oldest)) if (table) names.push(table);
      expect(names.sort()).toEqual(Object.keys(await readTables(dataSource)).sort());
    }
    await restore(dataSource, piecesOf(oldest));
    expect(await readTables(dataSource)).toMatchObject({ users, library_books: ['("Küçük Prens")'], classes: [] });
  });
});

describe('the backup folder', () => {
  const state = () => admin.call('GET', 'backups');
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
  const nameAt = (at) => `teneffus-${at.toISOString().replace(/:|\.\d+/g, '')}-daily.backup`;
  const age = async (days) =>
    renameSync(join(folder, (await state()).stored[0].name), join(folder, nameAt(daysAgo(days))));

  it('gets one a day, whenever the machine is on, and warns when the last is too old', async () => {
    expect(await state()).toMatchObject({ stored: [], isOverdue: false });
    await school.db.query('UPDATE users SET created_at = $1', [daysAgo(200)]);
    expect((await state()).isOverdue).toBe(true);

    await backups.saveIfDue();
    const { stored } = await state();
    await backups.saveIfDue();
    expect(await state()).toEqual({ folder, stored, isOverdue: false, failure: null });
    expect(stored).toEqual([expect.objectContaining({ reason: 'daily' })]);

    await age(2);
    expect((await state()).isOverdue).toBe(true);
    await backups.saveIfDue();
    expect(await state()).toMatchObject({ stored: { length: 2 }, isOverdue: false });
  });

  it('waits for a live room to end, unless that would make it overdue', async () => {
    const madeCount = async () => (await backups.saveIfDue(), (await state()).stored.length);
    const { keys } = await QuizRoom.open(school, admin);
    await age(1);
    expect(await madeCount()).toBe(2);
    await age(3);
    expect(await madeCount()).toBe(3);

    await admin.call('POST', `rooms/${keys.id}/close`);
    await age(1);
    expect(await madeCount()).toBe(4);
  });

  it('is not put off by a backup from a clock that was ahead', async () => {
    await age(-400);
    rmSync(join(folder, (await state()).stored[1].name));
    expect((await state()).isOverdue).toBe(true);
    await backups.saveIfDue();
    expect(await state()).toMatchObject({ stored: { length: 4 }, isOverdue: false });
  });

  it("loses its old backups and what a power cut left, but nobody's own files, nor a lost database's", async () => {
    const own = ['karneden-once.backup', 'teneffus-2026-13-45T000000Z-daily.backup'];
    const old = Array.from({ length: 20 }, (_, week) => nameAt(daysAgo(10 + week * 7)));
    const ofALostDatabase = nameAt(daysAgo(300));
    for (const name of [...own, ...old, ofALostDatabase, '.teneffus-1.partial']) writeFileSync(join(folder, name), '');
    utimesSync(join(folder, '.teneffus-1.partial'), daysAgo(1), daysAgo(1));

    await admin.call('POST', 'backups');
    const { stored } = await state();
    expect(stored.map(({ reason }) => reason).sort()).toEqual([...Array(8).fill('daily'), 'manual']);
    expect(stored.at(-1).name).toBe(ofALostDatabase);
    expect(readdirSync(folder).sort()).toEqual([...own, ...stored.map(({ name }) => name)].sort());
  });

  it('hands an admin a backup to keep, and no other file', async () => {
    const { name, bytes } = await admin.call('POST', 'backups');
    const { headers } = await admin.send('GET', `backups/${name}`);
    expect([headers.get('content-disposition'), headers.get('content-length')]).toEqual([
      `attachment; filename="${name}"`,
      String(bytes),
    ]);
    expect((await admin.call('GET', 'changes')).items[0]).toMatchObject({ kind: 'backup-downloaded', subject: name });
    for (const path of ['karneden-once.backup', `..%2Fyedekler%2F${name}`]) {
      expect(await admin.outcome('GET', `backups/${path}`)).toBe('not-found');
    }
  });

  it('says why a backup failed, until one succeeds', async () => {
    rmSync(folder, { recursive: true });
    writeFileSync(folder, '');
    expect(await admin.outcome('POST', 'backups')).toBe('backup-failed');
    expect(await state()).toMatchObject({ isOverdue: true, failure: { cause: expect.stringContaining(folder) } });

    rmSync(folder);
    mkdirSync(folder);
    await backups.saveIfDue();
    expect(await state()).toMatchObject({ isOverdue: false, failure: null });
  });
});
