import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { Cluster } from '../live/cluster';
import { scratchFolder } from '../live/scratch-folder';
import { ServerProcess } from '../live/server-process';
import { Teacher } from '../live/teacher';
import { until } from '../live/until';
import { Writers } from './writers';

const ROUNDS = 3;

interface Outage {
  begin(): Promise<void> | void;
  end(): Promise<void> | void;
  /** The code with which writes must be refused meanwhile. */
  code: string;
}

export async function run(): Promise<void> {
  const cluster = await Cluster.create();
  console.log('The Postgres server goes away');
  await writeThrough(
    { DATA_DIR: scratchFolder(), DATABASE_URL: cluster.url },
    { begin: () => cluster.stop(), end: () => cluster.start(), code: 'database-unavailable' },
  );

  if (process.getuid?.() === 0) await fillDisks(cluster);
  else console.log('NOT RUN: the full disk, because only root can mount a small one.');
  await cluster.drop();
}

async function fillDisks(cluster: Cluster): Promise<void> {
  const disk = scratchFolder();
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=300m', 'tmpfs', disk]);
  process.prependOnceListener('exit', () => execFileSync('umount', ['--lazy', disk]));
  const filler = join(disk, 'filler');
  const fullDisk: Outage = { begin: () => fill(filler), end: () => rmSync(filler), code: 'disk-full' };

  console.log("The embedded database's disk fills up");
  const dataDir = join(disk, 'embedded');
  await useUpFirstLogFile(dataDir);
  const log = await writeThrough({ DATA_DIR: dataDir }, fullDisk);
  assert.ok(
    log.some((line) => line.includes('The database has recovered')),
    'Postgres has had to start again',
  );

  console.log("The disk with a Postgres server's tables fills up");
  mkdirSync(join(disk, 'tables'));
  execFileSync('chown', ['postgres', join(disk, 'tables')]);
  await cluster.query(`CREATE TABLESPACE small LOCATION '${join(disk, 'tables')}'`);
  await cluster.query('CREATE DATABASE cramped TABLESPACE small');
  await writeThrough({ DATA_DIR: join(disk, 'server'), DATABASE_URL: new URL('cramped', cluster.url).href }, fullDisk);
}

/** A new database's first log file has its room on the disk already. Later ones grow, and failing to is what stops Postgres. */
async function useUpFirstLogFile(dataDir: string): Promise<void> {
  mkdirSync(dataDir);
  const database = await PGlite.create(join(dataDir, 'postgres'), {
    startParams: [...PGlite.defaultStartParams, '-c', 'wal_init_zero=off'],
  });
  await database.query('SELECT pg_switch_wal()');
  await database.close();
}

function fill(file: string): void {
  const megabyte = Buffer.alloc(2 ** 20);
  assert.throws(() => {
    for (;;) appendFileSync(file, megabyte);
  }, /ENOSPC/);
}

/** Gives the server's latest lines. */
async function writeThrough(settings: { DATA_DIR: string; DATABASE_URL?: string }, outage: Outage): Promise<string[]> {
  const server = await ServerProcess.launch(settings);
  const { pid } = server.child;
  const teacher = await Teacher.signIn(server.url);
  await teacher.call('POST', 'backups');
  const backups = () => readdirSync(join(settings.DATA_DIR, 'backups'));
  const writers = new Writers(teacher);
  const writeSome = async () => {
    const before = writers.acknowledgedCount;
    await until('writes are acknowledged', () => writers.acknowledgedCount > before + 40);
  };

  for (let round = 1; round <= ROUNDS; round++) {
    await writeSome();
    await outage.begin();
    const [refused, stored] = [writers.refusals.get(outage.code) ?? 0, backups()];
    await until('writes are refused', () => (writers.refusals.get(outage.code) ?? 0) > refused + 20);
    await assert.rejects(teacher.call('POST', 'backups'), /503/);
    assert.deepEqual(backups(), stored, 'A failed backup leaves the folder as it was');
    await sleep(1000);
    await outage.end();
  }
  await writeSome();
  await writers.stop();
  assert.equal(server.child.pid, pid, 'The same process serves throughout');
  assert.deepEqual([...writers.refusals.keys()], [outage.code]);

  // What it has acknowledged must be on the disk, and not only in its memory.
  await server.kill();
  await server.start();
  await writers.audit();
  await server.stop();
  console.log(
    `  ${ROUNDS} times: writes were refused as ${outage.code}, and then taken again. ` +
      `All ${writers.acknowledgedCount} acknowledged ones are there.`,
  );
  return server.log;
}
