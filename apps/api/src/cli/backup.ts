import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { get, type IncomingMessage } from 'node:http';
import { dirname, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { writeBackupFile, type Contents } from '../backups/backup-file';
import { takeSnapshot } from '../backups/snapshot';
import type { Build } from '../build';
import { causeOf, CommandFailure } from '../command-failure';
import { FolderLocked } from '../database/folder-lock';
import { appliedMigrations } from '../database/migrate';
import { connectDatabase } from '../database/open-database';
import { readSettings, type Settings } from '../settings/settings';
import { requireDatabase } from './open-school';
import { readServerNote, type ServerNote } from './server-note';

export async function backup(build: Build, file: string): Promise<void> {
  const settings = readSettings(process.env);
  const path = resolve(file);
  requireDatabase(settings);
  await checkTarget(path);

  const { rowCount } = await fromDatabase(build, settings, path)
    .catch(async (error: unknown) => {
      const note = error instanceof FolderLocked && (await readServerNote(settings.dataDir));
      if (!note) throw error;
      return fromServer(note, path);
    })
    .catch((error: unknown) => {
      throw new CommandFailure(`No backup was made: ${causeOf(error)}`);
    });
  const megabytes = ((await stat(path)).size / 1e6).toFixed(1);
  console.log(`Backed up ${rowCount} rows to ${path} (${megabytes} MB).`);
}

async function checkTarget(path: string): Promise<void> {
  const statOf = (each: string) => stat(each).catch(() => null);
  if (!(await statOf(dirname(path)))?.isDirectory()) throw new CommandFailure(`There is no folder ${dirname(path)}.`);
  // The finished backup is renamed into place, which would also replace a device.
  if ((await statOf(path))?.isFile() === false) throw new CommandFailure(`${path} is not a file. Give a file's name.`);
}

/** Without migrating it, so that the backup still suits the version that has been running. */
async function fromDatabase({ version }: Build, settings: Settings, path: string): Promise<Contents> {
  const database = await connectDatabase(settings, pino({ level: 'silent' }));
  try {
    const { dataSource } = database;
    if ((await appliedMigrations(dataSource.manager)).length === 0) throw new Error('Teneffüs has never run on it.');
    return await writeBackupFile(path, () => takeSnapshot({ dataSource, program: version, sharesConnection: false }));
  } finally {
    await database.close();
  }
}

/** Not with `fetch`, which refuses some ports. */
async function fromServer({ url, key }: ServerNote, path: string): Promise<Contents> {
  const request = get(`${url}/api/v1/snapshot`, { headers: { authorization: `Bearer ${key}` }, agent: false });
  // Once it has answered, a failure also ends the response, and is reported from there.
  request.on('error', () => undefined);
  try {
    const [response] = (await once(request, 'response').catch((error: unknown) => {
      throw new Error(`another Teneffüs has the data folder, and does not answer at ${url}: ${causeOf(error)}`);
    })) as [IncomingMessage];
    if (response.statusCode !== 200) throw new Error(`the running server answers ${await text(response)}`);
    return await writeBackupFile(path, () => response);
  } finally {
    request.destroy();
  }
}
