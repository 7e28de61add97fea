import * as crypto from 'node:crypto';
import { seatClass } from '../testing/classes';
import { draftOf, gameFrom } from '../testing/samples';
import { TestSchool } from '../testing/test-school';

jest.mock('node:crypto', () => {
  const real = jest.requireActual('node:crypto');
  return { ...real, randomInt: jest.fn(real.randomInt) };
});

const school = new TestSchool();
let teacher;

beforeAll(async () => {
  await school.start();
  teacher = await school.teacher();
});
afterAll(() => school.stop());

const holding = (token) => school.stranger({ authorization: `Bearer ${token}` });
const check = ({ token }) => holding(token).outcome('GET', 'pupil/session');
const enter = (code) => school.stranger().outcome('POST', 'lesson/enter', { code });

async function openLesson(pupilCount = 2) {
  const { schoolClass, cards } = await seatClass(teacher, pupilCount);
  const path = `classes/${schoolClass.id}/lesson`;
  const { lesson } = await teacher.call('POST', path);
  const door = holding(lesson.key);
  return {
    ...{ schoolClass, cards, path, lesson, door },
    ids: schoolClass.pupils.map(({ id }) => id),
    take: (pupilId, replaces) => door.call('POST', 'lesson/session', { pupilId, replaces }),
    present: async () => (await teacher.call('GET', path)).lesson.presentIds,
  };
}

it('gives only a key for the code, and short names for the key', async () => {
  const { schoolClass, lesson, door, ids, take, present } = await openLesson();
  const { code, key } = lesson;
  expect(code).toMatch(/^[1-9]\d{5}$/);
  expect(await school.stranger().call('POST', 'lesson/enter', { code })).toEqual({ key });
  expect(await school.stranger().call('POST', 'board/enter', { code })).toEqual({ kind: 'lesson', key });

  const { token } = await take(ids[1]);
  expect(await holding(token).call('GET', 'pupil/session')).toMatchObject({ id: ids[1], isInLesson: true });
  expect(await present()).toEqual([ids[1]]);
  expect(await door.call('GET', 'lesson/names')).toEqual({
    className: schoolClass.name,
    names: [
      { id: ids[0], name: 'Öğrenci1', isTaken: false },
      { id: ids[1], name: 'Öğrenci2', isTaken: true },
    ],
  });
});

it('gives a name that many tap at once to one of them', async () => {
  const { door, ids } = await openLesson();
  const taps = Array.from({ length: 6 }, () => door.outcome('POST', 'lesson/session', { pupilId: ids[0] }));
  expect((await Promise.all(taps)).sort()).toEqual([200, ...Array(5).fill('name-taken')]);
});

it("offers no name of another class's", async () => {
  const [{ door }, { ids }] = [await openLesson(), await openLesson()];
  expect(await door.outcome('POST', 'lesson/session', { pupilId: ids[0] })).toBe('not-found');
});

it('lets a browser that lost its token take its name back, or change it', async () => {
  const { door, ids, take, present } = await openLesson();
  const first = await take(ids[0]);
  expect((await door.call('GET', `lesson/names?replaces=${first.handle}`)).names[0].isTaken).toBe(false);
  const second = await take(ids[0], first.handle);
  await take(ids[1], second.handle);
  expect([await check(first), await check(second), await present()]).toEqual([
    'not-signed-in',
    'not-signed-in',
    [ids[1]],
  ]);
});

it("frees one name, and leaves her card's session", async () => {
  const { cards, ids, take } = await openLesson();
  const atHome = await school.stranger().call('POST', 'pupil/session', { key: cards[0].key });
  const sessions = [await take(ids[0]), await take(ids[1]), atHome];
  await teacher.call('DELETE', `pupils/${ids[0]}/lesson-session`);
  expect(await Promise.all(sessions.map(check))).toEqual(['not-signed-in', 200, 200]);
  expect(await check(await take(ids[0]))).toBe(200);
});

it('never lets a session outlast its lesson', async () => {
  const { lesson, ids, take } = await openLesson();
  const { token, expiresAt } = await take(ids[0]);
  expect(expiresAt).toBe(lesson.expiresAt);
  expect(await holding(token).outcome('POST', 'pupil/session/keep')).toBe('forbidden');
});

const runDownTo = async ({ key }, time) => {
  await school.db.query(`UPDATE lessons SET expires_at = now() + $2::interval WHERE key = $1`, [key, time]);
  await school.db.query('UPDATE pupil_sessions SET expires_at = l.expires_at FROM lessons l WHERE l.id = lesson_id');
};

it.each([
  ['is ended', ({ path }) => teacher.call('DELETE', path)],
  ['runs out', ({ lesson }) => runDownTo(lesson, '-1 s')],
])('signs everyone out when it %s, and the next one starts empty', async (_, end) => {
  const opened = await openLesson();
  const { path, lesson, door, ids, take } = opened;
  const session = await take(ids[0]);
  await end(opened);

  expect([await check(session), await enter(lesson.code)]).toEqual(['not-signed-in', 'code-unknown']);
  expect(await teacher.call('GET', path)).toEqual({ lesson: null });
  expect((await teacher.call('POST', path)).lesson.presentIds).toEqual([]);
  expect(await door.outcome('GET', 'lesson/names')).toBe('not-signed-in');
});

it('keeps its code and its pupils when it is opened again, and gives them more time', async () => {
  const { path, lesson, ids, take } = await openLesson();
  await take(ids[0]);
  await runDownTo(lesson, '5 min');
  const { lesson: extended } = await teacher.call('POST', path);
  expect(extended).toMatchObject({ code: lesson.code, presentIds: [ids[0]] });
  expect(extended.expiresAt >= lesson.expiresAt).toBe(true);
  const [session] = await school.db.query('SELECT expires_at FROM pupil_sessions WHERE pupil_id = $1', [ids[0]]);
  expect(session.expires_at.toISOString()).toBe(extended.expiresAt);
});

it('ends when its class is archived, and does not open there', async () => {
  const { schoolClass, path, lesson } = await openLesson();
  await teacher.call('POST', 'classes/year-end', {
    classes: [{ id: schoolClass.id, from: schoolClass.name, to: null }],
  });
  expect([await enter(lesson.code), await teacher.outcome('POST', path)]).toEqual(['code-unknown', 'class-archived']);
});

it('shares no code with a game', async () => {
  const { lesson } = await openLesson();
  const set = await teacher.call('POST', 'sets', draftOf(['elma', 'armut']));
  const { randomInt } = jest.requireActual('node:crypto');
  const draws = [Number(lesson.code), 100_001];
  crypto.randomInt.mockImplementation((...range) => (range[0] === 100_000 && draws.shift()) || randomInt(...range));
  expect((await teacher.call('POST', 'games', gameFrom(set.id))).code).toBe('100001');
});
