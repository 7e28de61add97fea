import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { causeOf, CommandFailure } from '../command-failure';

export class FolderLocked extends CommandFailure {}

/**
 * Two processes on one embedded database lose rows, and it takes no lock of its own. This lock is the operating
 * system's, so it goes when the process does, however that ends. Returns the function that releases it.
 */
export function lockFolder(folder: string): () => void {
  let file: number;
  let locked: boolean;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    file = openSync(join(folder, 'lock'), 'a');
    locked = tryLock(file);
  } catch (error) {
    throw new CommandFailure(`Cannot use the data folder ${folder} (DATA_DIR): ${causeOf(error)}`);
  }
  if (!locked) {
    closeSync(file);
    throw new FolderLocked(`The data folder ${folder} is locked by another running Teneffüs. Stop that one first.`);
  }
  return () => closeSync(file);
}
