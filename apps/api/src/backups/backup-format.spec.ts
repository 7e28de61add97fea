import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { temporaryFolder } from '../testing/test-database';
import { writeBackupFile } from './backup-file';
import { decodeBackup, encodeBackup, UnusableBackup } from './backup-format';
import { surplusOf } from './pruning';

const header = { program: '1.0.0', madeAt: '2026-12-31T08:00:00.000Z', migrations: ['First1'] };
const piecesWith = (rows) => [{ header }, { table: 'pupils', columns: ['name'] }, { rows }];
const SAMPLE = piecesWith(['["Ilgın"]', '[null]']);

const encode = (pieces) => buffer(encodeBackup(Readable.from(pieces)));
const edited = async (edit) => gzipSync(edit(gunzipSync(await encode(SAMPLE)).toString()));

async function rowsIn(bytes) {
  const rows = [];
  for await (const piece of decodeBackup(Readable.from([bytes]))) rows.push(...(piece.rows ?? []));
  return rows.map((row) => JSON.parse(row));
}

describe('the format', () => {
  it('gives back any text, also across the chunks that it is read in', async () => {
    const values = fc.sample(fc.array(fc.option(fc.string({ unit: 'binary' }))), { seed: 1, numRuns: 200 });
    values.push(['ğ\n'.repeat(400_000)], ['{"sha256":"x"}']);
    expect(await rowsIn(await encode(piecesWith(values.map((row) => JSON.stringify(row)))))).toEqual(values);
  });

  it('refuses a file that is cut anywhere, or has any bit of its data changed', async () => {
    const whole = await encode(SAMPLE);
    const GZIP_HEADER_BYTES = 10;
    for (let place = 0; place < whole.length; place++) {
      await expect(rowsIn(whole.subarray(0, place))).rejects.toThrow(UnusableBackup);
      if (place < GZIP_HEADER_BYTES) continue;
      const flipped = Buffer.from(whole).fill(whole[place] ^ 1, place, place + 1);
      await expect(rowsIn(flipped)).rejects.toThrow(UnusableBackup);
    }
  });

  it.each([
    ['a changed value', (text) => text.replace('Ilgın', 'Irmak'), 'checksum does not match'],
    ['a lost row', (text) => text.replace('[null]\n', ''), 'checksum does not match'],
    ['a lost end', (text) => text.replace(/\{"sha256.*\n/, ''), 'cut short'],
    ['a second backup after it', (text) => text + text, 'goes on after its checksum'],
    ['a newer format', (text) => text.replace('"formatVersion":1', '"formatVersion":2'), 'Use a newer Teneffüs'],
    ['another kind of file', () => 'ad;soyad\n', 'not a Teneffüs backup'],
    ['a first line without end', () => ' '.repeat(2 ** 22), 'a line is over 1 MB'],
  ])('names %s', async (_, edit, message) => {
    await expect(rowsIn(await edited(edit))).rejects.toThrow(message);
  });
});

describe('a backup file', () => {
  const folder = join(temporaryFolder(), 'yedekler ğ');
  const path = join(folder, 'okul.backup');
  beforeAll(() => mkdirSync(folder));
  afterAll(() => rmSync(join(folder, '..'), { recursive: true }));

  it('is never replaced by one that failed, or that cannot be read back', async () => {
    const good = await encode(SAMPLE);
    expect(await writeBackupFile(path, () => Readable.from([good]))).toEqual({ ...header, rowCount: 2 });
    if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);

    async function* failing() {
      yield* SAMPLE;
      throw new Error('The database went away');
    }
    await expect(writeBackupFile(path, () => encodeBackup(failing()))).rejects.toThrow('went away');
    await expect(writeBackupFile(path, () => Readable.from([good.subarray(0, -9)]))).rejects.toThrow('cut short');
    expect([readdirSync(folder), readFileSync(path).equals(good)]).toEqual([['okul.backup'], true]);
  });
});

describe('pruning', () => {
  const madeOn = (day, reason = 'daily') => ({ reason, madeAt: new Date(Date.UTC(2026, 8, day, 5)).toISOString() });
  const withoutSurplus = (backups) => {
    const surplus = surplusOf(backups);
    return backups.filter((backup) => !surplus.includes(backup));
  };

  it('leaves a week of days and a month of weeks, when it runs every day', () => {
    let kept = [];
    for (let day = 1; day <= 91; day++) kept = withoutSurplus([madeOn(day), ...kept]);
    expect(kept).toEqual([91, 90, 89, 88, 87, 86, 85, 79, 72, 65].map((day) => madeOn(day)));
  });

  it('counts each other kind apart, and is not moved by a long holiday', () => {
    const manual = [104, 103, 102, 101].map((day) => madeOn(day, 'manual'));
    expect(surplusOf([...manual, madeOn(100), madeOn(2), madeOn(1, 'before-upgrade')])).toEqual([manual[3]]);
  });
});
