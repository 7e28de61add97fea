// PGlite never calls fsync, and schools switch machines off at the wall. All that mends this is in this file.
import fs from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { isDiskFull } from './outage';

/** As Emscripten numbers them. */
const ERRNO = { inputOutput: 29, noSpace: 51 };

/** The part of Emscripten's file system that has to learn fsync. It is not a public API of PGlite. */
interface NodeFs {
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  realPath(node: unknown): string;
}

export function durableStartParams(): string[] {
  // The sizes bound what a checkpoint keeps of the write-ahead log.
  const settings = ['fsync=on', 'wal_sync_method=fsync', 'max_wal_size=128MB', 'min_wal_size=32MB'];
  // Filling each new file of that log with zeros would hold the whole server up for a seventh of a second.
  settings.push('wal_init_zero=off');
  return [...PGlite.defaultStartParams.filter((param) => param !== '-F'), ...settings.flatMap((one) => ['-c', one])];
}

export function passOnFsync(db: PGlite): void {
  const nodeFs = (db.Module as unknown as { NODEFS: NodeFs }).NODEFS;
  nodeFs.stream_ops.fsync = ({ nfd, node }) => {
    try {
      // Emscripten holds no descriptor for a folder.
      if (nfd === undefined) syncFolder(nodeFs.realPath(node));
      else fs.fsyncSync(nfd);
      return 0;
    } catch (error) {
      // PGlite would swallow an exception, and leave the commit without an answer.
      return isDiskFull(error) ? ERRNO.noSpace : ERRNO.inputOutput;
    }
  };
}

/** For what Postgres wrote before `passOnFsync` could be called: a new database, or the recovery after a crash. */
export function syncTree(folder: string): void {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) syncTree(path);
    else if (entry.isFile()) sync(path, 'r+');
  }
  syncFolder(folder);
}

export function syncFolder(folder: string): void {
  // Windows cannot open a folder, and journals its entries by itself.
  if (process.platform !== 'win32') sync(folder, 'r');
}

function sync(path: string, flags: string): void {
  const file = fs.openSync(path, flags);
  try {
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}
