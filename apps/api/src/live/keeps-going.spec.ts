import { setTimeout as sleep } from 'node:timers/promises';
import { seatClass } from '../testing/classes';
import type { Client } from '../testing/client';
import { QuizRoom, RIGHT, WRONG } from '../testing/quiz-rooms';
import { TestSchool } from '../testing/test-school';
import { Rooms } from './room/rooms';

const school = new TestSchool();
let teacher: Client;

async function restart(): Promise<void> {
  await school.start();
  teacher = await school.admin();
}

beforeAll(restart);
afterAll(() => school.stop());

/** Can has not answered, so the first question stays open. */
async function midQuestion(settings?: object) {
  const room = await QuizRoom.open(school, teacher, settings);
  const [ada, can] = [await room.join('Ada'), await room.join('Can')];
  await room.ask();
  await can.until(() => can.view.phase === 'asking');
  return { room, ada, can, move: { question: can.view.question?.number, given: RIGHT } };
}

const filedAnswers = ({ keys }: QuizRoom) =>
  school.db.query('SELECT seat, is_right, pupil_id FROM answers WHERE run_id = $1 ORDER BY number', [keys.id]);

it('counts an answer once, however often and on whichever connection it is sent', async () => {
  const { room, ada, move } = await midQuestion();
  expect(await Promise.all([ada.move(move, 'a1'), ada.move(move, 'a1')])).toEqual([undefined, undefined]);
  const reloaded = await ada.again();
  expect(reloaded.view.given).toBe(RIGHT);
  expect(await reloaded.move({ ...move, given: WRONG }, 'a2')).toBe('already-answered');
  await room.reveal();

  expect(await reloaded.move(move, 'a1')).toBeUndefined();
  expect(reloaded.view.tally.score).toBe(1000);
  expect(await room.loggedMoves()).toEqual(['0:a1']);
  expect(ada.dismissal).toBe('elsewhere');
});

it('holds the clock and the answers while the host has paused', async () => {
  const { room, ada, move } = await midQuestion();
  await room.board.send({ type: 'pause' });
  expect(await ada.move(move, 'a1')).toBe('paused');
  const pausedAtMs = ada.told.at;
  await sleep(30);
  expect((await room.board.again()).told).toMatchObject({ at: pausedAtMs, room: { pause: 'host' } });

  await room.board.send({ type: 'resume' });
  expect(await ada.move(move, 'a1')).toBeUndefined();
});

it('does not let a repeated command undo a later one', async () => {
  const { room } = await midQuestion();
  await room.board.send({ type: 'pause' }, 'p1');
  await room.board.send({ type: 'resume' });
  await room.board.send({ type: 'pause' }, 'p1');
  expect(room.board.told.room?.pause).toBeNull();
});

it('comes back from a restart paused, with every seat and answer', async () => {
  const { room, ada, can, move } = await midQuestion();
  await ada.move(move, 'a1');
  await room.board.send({ type: 'rename', player: 1, name: 'Canan' });
  await restart();

  room.board = await room.board.again(school.baseUrl);
  const [adaAgain, canAgain] = [await ada.again(school.baseUrl), await can.again(school.baseUrl)];
  expect(room.board.told.room).toMatchObject({ stage: 'playing', pause: 'interrupted' });
  expect(room.board.told.at).toBeGreaterThanOrEqual(ada.told.at - 1000);
  expect([adaAgain.view.given, canAgain.told.me?.name]).toEqual([RIGHT, 'Canan']);

  expect(await adaAgain.move(move, 'a1')).toBeUndefined();
  expect(await canAgain.move(move, 'c1')).toBeUndefined();
  await room.board.send({ type: 'resume' });
  await adaAgain.until(() => adaAgain.view.outcome);
  expect(adaAgain.view.tally.score).toBe(1000);
  expect(await room.loggedMoves()).toEqual(['0:a1', '1:c1']);
});

it('acknowledges nothing while the database does not answer, and pauses and says so', async () => {
  const { room, ada, move } = await midQuestion();
  let outcome: Promise<unknown> | undefined;
  await school.db.transaction(async (manager) => {
    await manager.query('SELECT FROM rooms WHERE run_id = $1 FOR UPDATE', [room.keys.id]);
    outcome = ada.move(move, 'a1');
    await ada.until(() => ada.told.room?.pause === 'database');
    expect(ada.received.join()).not.toContain('"a1"');
    expect((await room.board.again()).told.room?.pause).toBe('database');
  });

  expect(await outcome).toBeUndefined();
  await room.board.until(() => room.board.told.room?.pause === 'interrupted');
  expect(await room.loggedMoves()).toEqual(['0:a1']);
});

it("does not let one device's commands pile up for ever while the database does not answer", async () => {
  const { room, ada, move } = await midQuestion();
  await school.db.transaction(async (manager) => {
    await manager.query('SELECT FROM rooms WHERE run_id = $1 FOR UPDATE', [room.keys.id]);
    // Within the limit on their rate.
    for (let sent = 0; sent < 300 && !ada.dismissal; sent++) {
      void ada.move(move, `a${sent}`);
      if (sent > 80) await sleep(40);
    }
    await ada.until(() => ada.dismissal);
  });

  expect(ada.dismissal).toBe('flooding');
  await room.board.until(() => room.board.view.answeredCount === 1);
  expect(await room.loggedMoves()).toEqual(['0:a0']);
});

it('nor those of a device that comes again and again', async () => {
  const { room, ada, move } = await midQuestion();
  await school.db.transaction(async (manager) => {
    await manager.query('SELECT FROM rooms WHERE run_id = $1 FOR UPDATE', [room.keys.id]);
    void ada.move(move);
    await ada.until(() => ada.told.room?.pause === 'database');
    let device = ada;
    for (let visit = 0; visit < 12; visit++) {
      device = await ada.again();
      for (let sent = 0; sent < 90; sent++) device.sendRaw({ type: 'move', id: `a${sent}`, move });
    }
    await device.until(() => device.isClosed);
    expect(device.dismissal).toBeNull();
  });
  await room.board.until(() => room.board.view.answeredCount === 1);
});

it('writes and acknowledges nothing once another process has taken the room', async () => {
  const { room, ada, move } = await midQuestion();
  await school.db.query('UPDATE rooms SET epoch = epoch + 1 WHERE run_id = $1', [room.keys.id]);

  expect(await ada.move(move, 'a1')).toBe('closed');
  expect(await room.loggedMoves()).toEqual([]);
  expect(await (await ada.again()).move(move, 'a1')).toBeUndefined();
  expect(await room.loggedMoves()).toEqual(['0:a1']);
});

it("files each answer once across a restart, as its pupil's", async () => {
  const { schoolClass } = await seatClass(teacher, 1);
  const pupilId = schoolClass.pupils[0].id;
  const room = await QuizRoom.open(school, teacher, { classId: schoolClass.id });
  const pupil = await room.join({ pupilId });
  await room.ask();
  await room.answer(pupil, RIGHT);
  await room.reveal();
  await restart();

  room.board = await room.board.again(school.baseUrl);
  const again = await pupil.again(school.baseUrl);
  await room.board.send({ type: 'resume' });
  await room.ask();
  await room.answer(again, WRONG);
  await school.get(Rooms).close(room.keys.id);

  expect(await filedAnswers(room)).toEqual([true, false].map((is_right) => ({ seat: 0, is_right, pupil_id: pupilId })));
});

it('closes an abandoned room, keeps its result and lets go of it', async () => {
  const { room, ada, move } = await midQuestion();
  await ada.move(move);
  await room.reveal();
  await restart();
  await school.db.query("UPDATE rooms SET closes_at = now() - interval '1 second' WHERE run_id = $1", [room.keys.id]);
  await school.get(Rooms).sweep();

  const [run] = await school.db.query('SELECT status, result FROM runs WHERE id = $1', [room.keys.id]);
  expect(run).toMatchObject({ status: 'closed', result: { standings: [{ seat: 0, score: 1000 }, { seat: 1 }] } });
  expect(await filedAnswers(room)).toContainEqual({ seat: 0, is_right: true, pupil_id: null });
  expect(school.get(Rooms).loadedCount).toBe(0);
  expect((await ada.again(school.baseUrl)).dismissal).toBe('gone');
});

it.each([
  ['from older rules', 'UPDATE runs SET rules_version = 0 WHERE id = $1'],
  ['whose log does not replay', 'DELETE FROM inputs WHERE run_id = $1 AND number = 0'],
])('closes a room %s with what it had earned', async (_, damage) => {
  const { room, ada, move } = await midQuestion();
  await ada.move(move);
  await room.reveal();
  await restart();
  await school.db.query(damage, [room.keys.id]);

  expect((await ada.again(school.baseUrl)).dismissal).toBe('gone');
  const [run] = await school.db.query('SELECT status, result FROM runs WHERE id = $1', [room.keys.id]);
  expect(run).toMatchObject({ status: 'closed', result: { standings: [{ score: 1000 }, { score: 0 }] } });
});
