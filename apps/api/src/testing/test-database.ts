import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** With this set, the tests run on a Postgres server instead of the embedded database. */
export const SERVER_URL = process.env['TEST_DATABASE_URL'];
const EMPTY_DATA_DIR = process.env['TEST_EMPTY_DATA_DIR'];

export interface TestDatabase {
  /** The settings that name it. */
  environment: Record<string, string>;
  drop(): Promise<void>;
}

export function temporaryFolder(): string {
  return mkdtempSync(join(tmpdir(), 'teneffus-test-'));
}

/** An empty database of this test's own. */
export async function createTestDatabase(): Promise<TestDatabase> {
  if (!SERVER_URL) {
    const folder = temporaryFolder();
    if (EMPTY_DATA_DIR) cpSync(EMPTY_DATA_DIR, folder, { recursive: true });
    return { environment: { DATA_DIR: folder }, drop: () => rm(folder, { recursive: true }) };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`CREATE DATABASE ${name}`);
  return {
    environment: { DATABASE_URL: new URL(name, SERVER_URL).href },
    drop: () => onServer(`DROP DATABASE ${name} WITH (FORCE)`),
  };
}

async function onServer(statement: string): Promise<void> {
  const client = new pg.Client(SERVER_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
