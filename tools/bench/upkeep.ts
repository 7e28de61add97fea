import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { StoredBackup } from '@teneffus/contracts';
import { scratchFolder } from '../live/scratch-folder';
import { runCommand, ServerProcess } from '../live/server-process';
import { sampleQuestions, Teacher } from '../live/teacher';
import { embeddedDatabase, serverDatabase, type BenchDatabase } from './reports/databases';
import { seedSchool } from './reports/seed';

const RESTART_TARGET_MS = 3000;
const RESTARTS = 5;
const DATABASES = { embedded: embeddedDatabase, server: serverDatabase };

type Figures = Record<string, number>;

/** Restarting, backing up and restoring a school of 1,000 pupils. `--answers N` measures one size alone. */
export async function run(args: string[]): Promise<Record<string, Figures>> {
  const { answers } = parseArgs({ args, options: { answers: { type: 'string' } } }).values;
  const results: Record<string, Figures> = {};
  for (const [name, create] of Object.entries(DATABASES)) {
    for (const size of answers ? [Number(answers)] : [100_000, 1_000_000]) {
      console.error(`${name}: ${size} answers`);
      const database = await create(scratchFolder());
      results[`${name}, ${size}`] = await measure(database, size).finally(() => database.drop());
    }
  }
  return results;
}

async function measure(database: BenchDatabase, answers: number): Promise<Figures> {
  const server = await ServerProcess.launch(database.environment);
  await server.stop();
  await database.connect((sql) => seedSchool(sql, { pupils: 1000, answers }, 0));
  await server.start();
  const teacher = await Teacher.signIn(server.url);

  const restartMs = await timeRestarts(server, teacher, 'stop');
  const afterKillMs = await timeRestarts(server, teacher, 'kill');
  if (Math.max(restartMs, afterKillMs) > RESTART_TARGET_MS) process.exitCode = 1;

  const backingUp = timed(() => teacher.call<StoredBackup>('POST', 'backups'));
  const longestWaitMs = await longestWaitDuring(backingUp, server);
  const [backupMs, { name }] = await backingUp;
  await server.stop();

  const file = join(database.environment.DATA_DIR, 'backups', name);
  const backupMB = Number((statSync(file).size / 1e6).toFixed(1));
  const [forcedRestoreMs] = await timed(() => runCommand(['restore', '--force', file], database.environment));
  return { restartMs, afterKillMs, backupMs, longestWaitMs, backupMB, forcedRestoreMs };
}

/** The median, from asking the old process to end until the new one says that it is healthy. */
async function timeRestarts(server: ServerProcess, teacher: Teacher, how: 'stop' | 'kill'): Promise<number> {
  const times: number[] = [];
  for (let restart = 0; restart < RESTARTS; restart++) {
    // Leaves the database something to recover.
    await teacher.makeSet(sampleQuestions(200));
    const [ms] = await timed(async () => {
      await server[how]();
      await server.start();
      await askHealth(server);
    });
    times.push(ms);
  }
  return times.sort((a, b) => a - b)[Math.floor(RESTARTS / 2)] ?? 0;
}

async function longestWaitDuring(work: Promise<unknown>, server: ServerProcess): Promise<number> {
  const ended = work.then(() => true);
  let longest = 0;
  do longest = Math.max(longest, (await timed(() => askHealth(server)))[0]);
  while (!(await Promise.race([ended, sleep(20, false)])));
  return longest;
}

async function askHealth({ url }: ServerProcess): Promise<void> {
  while (!(await fetch(`${url}/api/health`)).ok);
}

async function timed<Result>(work: () => Promise<Result> | Result): Promise<[ms: number, result: Result]> {
  const start = performance.now();
  const result = await work();
  return [Math.round(performance.now() - start), result];
}
