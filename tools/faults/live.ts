import assert from 'node:assert/strict';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { Cluster } from '../live/cluster';
import { scratchFolder } from '../live/scratch-folder';
import { ServerProcess } from '../live/server-process';
import { sampleQuestions, Teacher } from '../live/teacher';
import { until } from '../live/until';
import { audit, type Query } from './audit';
import { Classroom } from './classroom';
import { Nginx } from './nginx';
import { Wire } from './wire';

const PUPIL_COUNT = 200;

/** By name. Each strikes in the middle of a question of its own. */
type Faults = Record<string, (classroom: Classroom) => Promise<void>>;

export async function run(): Promise<void> {
  const folder = scratchFolder();
  await oneProcess(join(folder, 'embedded'));
  await twoProcesses(folder);
}

async function oneProcess(dataDir: string): Promise<void> {
  console.log('One process, on the embedded database');
  const server = await ServerProcess.launch({ DATA_DIR: dataDir });
  const wire = await Wire.to(server.port);
  const check = await play(server.url, wire, {
    'The server is killed': () => restart(server),
    'Every connection is cut': () => wire.cut(),
  });
  await server.stop();

  const database = await PGlite.create(join(dataDir, 'postgres'));
  await check(async <Row>(text: string, values: unknown[]) => (await database.query<Row>(text, values)).rows);
  await database.close();
}

async function twoProcesses(folder: string): Promise<void> {
  console.log('Two processes behind nginx, on a Postgres server');
  const cluster = await Cluster.create();
  const settings = {
    DATA_DIR: join(folder, 'unused'),
    DATABASE_URL: cluster.url,
    TRUST_PROXY: '1',
    LOG_LEVEL: 'debug',
  };
  const nodes = await Promise.all([1, 2].map(() => ServerProcess.launch(settings)));
  const nginx = await Nginx.before(
    nodes.map(({ port }) => port),
    join(folder, 'nginx'),
  );
  const wire = await Wire.to(nginx.port);
  const epoch = async () => (await cluster.query<{ epoch: number }>('SELECT epoch FROM rooms'))[0]?.epoch ?? 0;
  const untilTakenOver = (from: number) => until('another process has the room', async () => (await epoch()) > from);
  let standInEpoch = 0;

  const check = await play(`http://127.0.0.1:${nginx.port}`, wire, {
    'Postgres crashes': async ({ board }) => {
      await cluster.stop();
      await until('the board says so', () => board.told.room?.pause === 'database');
      await cluster.start();
    },
    'Every connection is cut': () => wire.cut(),
    "The room's process is killed, and the other takes over": async ({ pupils }) => {
      const owner = nodes.find(({ log }) => log.some((line) => line.includes('Took a room')));
      const ownerEpoch = await epoch();
      await owner?.kill();
      await untilTakenOver(ownerEpoch);
      await until('all are back', () => pupils.every(({ device }) => device.isSettled));
      standInEpoch = await epoch();
      await owner?.start();
    },
    'The first takes the room back while the other still runs it': ({ pupils }) => {
      // A polling device may have found it already.
      pupils[0]?.device.reconnect();
      return untilTakenOver(standInEpoch);
    },
    'Both processes are killed': async () => {
      await Promise.all(nodes.map(restart));
    },
  });
  await Promise.all([...nodes, nginx].map((running) => running.stop()));
  await check((text, values) => cluster.query(text, values));
  await cluster.drop();
}

async function restart(server: ServerProcess): Promise<void> {
  await server.kill();
  await server.start();
}

/** Returns the check to make once the servers have stopped. */
async function play(url: string, wire: Wire, faults: Faults): Promise<(query: Query) => Promise<void>> {
  const teacher = await Teacher.signIn(url);
  const questions = sampleQuestions(Object.keys(faults).length);
  const show = { setId: await teacher.makeSet(questions), questionCount: questions.length, seconds: 120 };
  // With flat points, a device can work out its own score.
  const keys = await teacher.openRoom({ mode: 'quiz-show', ...show, speedPoints: false });
  const classroom = new Classroom(wire.url, keys, PUPIL_COUNT, questions);
  const resendCount = () => classroom.pupils.reduce((sum, { device }) => sum + device.resendCount, 0);

  await classroom.start();
  for (const [name, strike] of Object.entries(faults)) {
    const before = resendCount();
    await classroom.playQuestion(() => strike(classroom));
    console.log(`  ${name}: ${resendCount() - before} answers were sent again`);
  }
  await classroom.finish();
  classroom.leave();
  wire.close();

  return async (query) => {
    assert.ok(classroom.board.pausesSeen.has('interrupted'), 'The room comes back paused');
    const count = await audit(query, keys.id, classroom);
    assert.equal(count, PUPIL_COUNT * questions.length);
    console.log(`  All ${count} acknowledged answers are stored once, and the ${PUPIL_COUNT} scores agree.`);
  };
}
