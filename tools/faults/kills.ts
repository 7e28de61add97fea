import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { Random } from '@teneffus/engine';
import { Cluster } from '../live/cluster';
import { scratchFolder } from '../live/scratch-folder';
import { ServerProcess } from '../live/server-process';
import { Teacher } from '../live/teacher';
import { until } from '../live/until';
import { Writers } from './writers';

const KILLS = 30;

export async function run(): Promise<void> {
  console.log(`${KILLS} kills during writes, on the embedded database`);
  await killDuringWrites({ DATA_DIR: scratchFolder() });

  console.log(`${KILLS} kills during writes, on a Postgres server, which crashes with every fifth`);
  const cluster = await Cluster.create();
  await killDuringWrites({ DATA_DIR: scratchFolder(), DATABASE_URL: cluster.url }, cluster);
  await cluster.drop();
}

async function killDuringWrites(settings: { DATA_DIR: string; DATABASE_URL?: string }, cluster?: Cluster) {
  const random = Random.fromSeed(8);
  const server = await ServerProcess.launch(settings);
  const teacher = await Teacher.signIn(server.url);
  await teacher.call('POST', 'backups');
  const writers = new Writers(teacher);

  for (let kill = 1; kill <= KILLS; kill++) {
    const before = writers.acknowledgedCount;
    await until('writes are acknowledged again', () => writers.acknowledgedCount > before + 8);
    // Some kills also cut a backup short.
    if (kill % 3 === 0) teacher.call('POST', 'backups').catch(() => undefined);
    await sleep(random.below(400));
    await until('a write is under way', () => writers.underWay > 0);
    const crashes = cluster && kill % 5 === 0;
    await Promise.all([server.kill(), crashes && cluster.stop()]);
    if (crashes) await cluster.start();
    await server.start();
  }
  await writers.stop();
  await writers.audit();
  await server.stop();

  const folder = join(settings.DATA_DIR, 'backups');
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.backup'))) {
    assert.match(
      gunzipSync(readFileSync(join(folder, name)))
        .subarray(-100)
        .toString(),
      /"sha256"/,
      name,
    );
  }
  console.log(`  All ${writers.acknowledgedCount} acknowledged writes are there, and every backup is whole.`);
}
