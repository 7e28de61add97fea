import crypto from 'node:crypto';
import { seatClass } from '../../testing/classes';
import { LiveClient } from '../../testing/live-client';
import { draftOf, gameFrom } from '../../testing/samples';
import { TestSchool } from '../../testing/test-school';

const school = new TestSchool();
/** No code begins with a zero. */
const WRONG = '012345';
let teacher, set, room;

const openRoom = (by = teacher, setId = set.id) =>
  by.call('POST', 'rooms', { mode: 'quiz-show', setId, questionCount: 1 });
const join = (code, browser = school.stranger()) => browser.outcome('POST', 'join', { code });

beforeAll(async () => {
  await school.start();
  teacher = await school.teacher();
  set = await teacher.call('POST', 'sets', draftOf(['elma', 'armut']));
  room = await openRoom();
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => school.stop());

it('tells a PIN from a lesson’s code, and gives a board’s key only where boards enter codes', async () => {
  const { schoolClass } = await seatClass(teacher, 1);
  const { lesson } = await teacher.call('POST', `classes/${schoolClass.id}/lesson`);
  const enter = (path, code) => school.stranger().call('POST', path, { code });
  const asPlayer = { kind: 'room', role: 'player', pin: room.pin, key: room.joinKey };

  expect(await enter('join', lesson.code)).toEqual({ kind: 'lesson', key: lesson.key });
  expect(await enter('join', room.pin)).toEqual(asPlayer);
  expect(await enter('board/enter', room.pin)).toEqual(asPlayer);
  expect(await enter('board/enter', room.boardCode)).toEqual({ ...asPlayer, role: 'board', key: room.boardKey });
  expect(await join(room.boardCode)).toBe('code-unknown');
  expect(await school.stranger().outcome('POST', 'board/open', { code: room.boardCode })).toBe('code-unknown');
});

it('never draws a code that a room, or the same room, already has', async () => {
  const game = await teacher.call('POST', 'games', gameFrom(set.id));
  const taken = [room.pin, room.boardCode, game.code];
  const free = ['100001', '100002', '100003', '100004', '100005', '100006', '100007', '100008'];
  const [pin, boardCode, code] = free.filter((each) => !taken.includes(each));
  const draws = [...taken, pin, pin, boardCode, ...taken, pin, boardCode, code].map(Number);
  const { randomInt } = crypto;
  jest.spyOn(crypto, 'randomInt').mockImplementation((from, to) => (to ? draws.shift() : randomInt(from)));
  await school.db.query('DELETE FROM lessons');

  expect(await openRoom()).toMatchObject({ pin, boardCode });
  expect(await teacher.call('POST', 'games', gameFrom(set.id))).toMatchObject({ code });
});

it('closes the rooms of a teacher who is disabled', async () => {
  const leaver = await school.teacher();
  const hers = await openRoom(leaver, (await leaver.call('POST', 'sets', draftOf(['elma']))).id);
  await (await school.admin()).call('PATCH', `users/${leaver.session.user.id}`, { disabled: true });
  expect((await LiveClient.host(school.baseUrl, hers)).dismissal).toBe('gone');
  expect(await join(hers.pin)).toBe('code-unknown');
  expect(await school.stranger().outcome('POST', 'board/enter', { code: hers.boardCode })).toBe('code-unknown');
});

describe('guessing', () => {
  beforeEach(async () => {
    await school.start();
    // Nothing refills while a test counts.
    jest.spyOn(performance, 'now').mockReturnValue(Math.ceil(performance.now()));
  });

  async function guessesLeft() {
    let count = 0;
    while ((await join(WRONG)) === 'code-unknown') count++;
    return count;
  }

  it('lets in 2,000 pupils behind one address, though one in five mistypes first', async () => {
    const arrive = async (_, place) => {
      const browser = school.stranger();
      if (place % 5 === 0) expect(await join(WRONG, browser)).toBe('code-unknown');
      return join(room.pin, browser);
    };
    const outcomes = [];
    while (outcomes.length < 2000) outcomes.push(...(await Promise.all(Array.from({ length: 100 }, arrive))));
    expect(new Set(outcomes)).toEqual(new Set([200]));
  });

  it('stops a script, which can save up no guesses by typing a PIN that it knows', async () => {
    for (let again = 0; again < 20; again++) await join(room.pin);
    expect(await guessesLeft()).toBe(120);
    expect(await join(room.pin)).toBe('too-many-attempts');
  });
});
