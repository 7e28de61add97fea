// Jest's global setup. Making an embedded database takes seconds, so tests copy this one.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

export default async function createEmptyCluster() {
  if (process.env.TEST_DATABASE_URL) return;
  const folder = mkdtempSync(join(tmpdir(), 'teneffus-test-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  await (await PGlite.create(join(folder, 'postgres'))).close();
  process.env.TEST_EMPTY_DATA_DIR = folder;
}
