import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, rmSync } from 'node:fs';
import { open, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { syncFolder } from '../database/durability';
import { beforeAbruptStop } from '../stop-signals';
import { decodeBackup, UnusableBackup, type Header, type Piece } from './backup-format';

export const UNFINISHED_FILE = /^\.teneffus-[\w-]+\.partial$/;

export interface Contents extends Header {
  rowCount: number;
}

export async function* readBackupFile(path: string): AsyncGenerator<Piece> {
  try {
    yield* decodeBackup(createReadStream(path));
  } catch (error) {
    throw error instanceof UnusableBackup ? new UnusableBackup(`${path} ${error.message}`) : error;
  }
}

/** Reads all of it, and throws unless it is whole. */
export async function checkBackupFile(path: string): Promise<Contents> {
  const contents: Contents = { program: '', madeAt: '', migrations: [], rowCount: 0 };
  for await (const piece of readBackupFile(path)) {
    if ('header' in piece) Object.assign(contents, piece.header);
    if ('rows' in piece) contents.rowCount += piece.rows.length;
  }
  return contents;
}

/** It gets its name only once it is on the disk and has been read back, so a failed backup never replaces a good one. */
export async function writeBackupFile(path: string, makeBytes: () => Readable): Promise<Contents> {
  const unfinished = join(dirname(path), `.teneffus-${randomUUID()}.partial`);
  const discard = () => existsSync(unfinished) && rmSync(unfinished);
  const stopGuarding = beforeAbruptStop(discard);
  try {
    // It holds children's names and the hashes of passwords.
    const file = await open(unfinished, 'wx', 0o600);
    await writeFile(file, makeBytes())
      .then(() => file.sync())
      .finally(() => file.close());
    const contents = await checkBackupFile(unfinished);
    await rename(unfinished, path);
    syncFolderIfItCan(dirname(path));
    return contents;
  } finally {
    stopGuarding();
    discard();
  }
}

function syncFolderIfItCan(folder: string): void {
  try {
    syncFolder(folder);
  } catch {
    // Some network shares cannot, and the file itself is whole.
  }
}
