import { LiveClient } from '../testing/live-client';
import { QuizRoom, RIGHT } from '../testing/quiz-rooms';
import { TestSchool } from '../testing/test-school';
import { AWAY_AFTER_MS } from './room/attendance';
import { Rooms } from './room/rooms';

const school = new TestSchool();
const now = performance.now.bind(performance);
let teacher;
let skippedMs = 0;

beforeAll(async () => {
  jest.spyOn(performance, 'now').mockImplementation(() => now() + skippedMs);
  await school.start();
  teacher = await school.admin();
});
afterAll(() => school.stop().finally(() => jest.restoreAllMocks()));

/** Ada has answered, so the question waits for seat 1 alone. */
async function waitingFor(seatHim) {
  const room = await QuizRoom.open(school, teacher);
  const ada = await room.join('Ada');
  const can = await seatHim(room);
  await room.ask();
  await room.answer(ada, RIGHT);
  return { room, can };
}
const joined = (room) => room.join('Can');
const untilOffline = ({ board }) => board.until(() => board.players[1]?.status === 'offline');

async function expectOnlyAdaMarked({ board, keys }) {
  await board.until(() => board.view.phase === 'revealed');
  await school.get(Rooms).close(keys.id);
  expect(await school.db.query('SELECT seat FROM answers WHERE run_id = $1', [keys.id])).toEqual([{ seat: 0 }]);
}

it('counts a silent drop from when the device was last heard', async () => {
  const { room, can } = await waitingFor(joined);
  can.fallSilent();
  await untilOffline(room);
  skippedMs += AWAY_AFTER_MS - 5000;
  const { room: running } = await school.get(Rooms).enter(room.keys.pin, room.keys.joinKey);
  running.beat();
  await running.saved();
  expect(running.savedState.players[1].presence).toBe('away');
  await expectOnlyAdaMarked(room);
});

it('gives a pupil up during a pause too', async () => {
  const { room, can } = await waitingFor(joined);
  await room.board.send({ type: 'pause' });
  can.close();
  await untilOffline(room);
  skippedMs += AWAY_AFTER_MS;
  await room.board.until(() => room.board.view.waitingCount === 0);
  await room.board.send({ type: 'resume' });
  await expectOnlyAdaMarked(room);
});

it('gives up a pupil whose device left before her seat was saved', async () => {
  const { room } = await waitingFor(async (room) => {
    const can = await room.knock();
    can.sendRaw({ type: 'join', id: 'j', as: { nickname: 'Can' } });
    can.close();
    await untilOffline(room);
  });
  skippedMs += AWAY_AFTER_MS;
  await expectOnlyAdaMarked(room);
});

it("keeps a device's newer connection when the hello of an older one comes late", async () => {
  const room = await QuizRoom.open(school, teacher);
  const ada = await room.join('Ada');
  const stalled = await LiveClient.dial(ada.entry);
  const current = await ada.again();
  stalled.greet();
  await stalled.until(() => stalled.isClosed);

  await room.ask();
  expect([await room.answer(current, RIGHT), current.dismissal]).toEqual([undefined, null]);
});
