import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { zipSync } from 'fflate';
import { launchDemo } from '../live/demo-school';
import { runCommand } from '../live/server-process';
import { sampleQuestions } from '../live/teacher';

export async function run(): Promise<void> {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  const folder = join('apps/api/fixtures', version);
  if (existsSync(folder)) throw new Error(`${folder} exists, and a release's fixtures never change`);

  // With what the demo lacks.
  const { server, dataDir, teacher } = await launchDemo();
  const base64 = readFileSync('apps/e2e/fixtures/ucgen.png').toString('base64');
  const { id } = await teacher.call<{ id: string }>('POST', 'pictures', { base64 });
  const setId = await teacher.makeSet(sampleQuestions(4).map((each) => ({ ...each, picture: { id, alt: 'Üçgen' } })));
  await teacher.call('POST', `sets/${setId}/practice-code`);
  await teacher.call('POST', 'invitations', { displayName: 'Davetli' });
  await teacher.openRoom({ mode: 'quiz-show', setId, questionCount: 4, seconds: 20, speedPoints: true });
  await server.kill();

  mkdirSync(folder, { recursive: true });
  runCommand(['backup', join(folder, 'school.backup')], { DATA_DIR: dataDir });
  await dropOldLog(dataDir);
  writeFileSync(join(folder, 'data.zip'), zipFolder(dataDir, 'postgres'));
  console.log(`Kept ${folder}.`);
}

/** Moves Postgres on until it has no use for its present log files, which are half of the folder's bytes. */
async function dropOldLog(dataDir: string): Promise<void> {
  const settings = ['-c', 'wal_recycle=off'];
  const database = await PGlite.create(join(dataDir, 'postgres'), {
    startParams: [...PGlite.defaultStartParams, ...settings],
  });
  const oldFiles = readdirSync(join(dataDir, 'postgres/pg_wal')).filter((name) => /^[\dA-F]{24}$/.test(name));
  do {
    await database.query('SELECT pg_switch_wal()');
    await database.query('CHECKPOINT');
  } while (readdirSync(join(dataDir, 'postgres/pg_wal')).some((name) => oldFiles.includes(name)));
  await database.close();
}

function zipFolder(parent: string, name: string): Uint8Array {
  const entries = readdirSync(join(parent, name), { recursive: true, encoding: 'utf8' }).map((path) => {
    const file = join(parent, name, path);
    const entry = `${name}/${path.replaceAll('\\', '/')}`;
    return statSync(file).isDirectory() ? [`${entry}/`, new Uint8Array()] : [entry, readFileSync(file)];
  });
  return zipSync(Object.fromEntries(entries) as Record<string, Uint8Array>, { level: 9 });
}
