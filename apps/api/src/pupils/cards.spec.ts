import { seatClass } from '../testing/classes';
import { TestSchool } from '../testing/test-school';
import { DAY_MS } from '../time';
import { MAX_SESSIONS_PER_PUPIL } from './session-rows';

const school = new TestSchool();
let teacher;

beforeAll(async () => {
  await school.start();
  teacher = await school.teacher();
});
afterAll(() => school.stop());

const signIn = (card) => school.stranger().call('POST', 'pupil/session', card);
const tryCard = (card) => school.stranger().outcome('POST', 'pupil/session', card);
const holding = ({ token }) => school.stranger({ authorization: `Bearer ${token}` });
const check = (session) => holding(session).outcome('GET', 'pupil/session');
const firstCard = async () => (await seatClass(teacher, 1)).cards[0];
const sessionsOf = ({ pupilId }) => school.db.query('SELECT * FROM pupil_sessions WHERE pupil_id = $1', [pupilId]);

it('signs her in by the code or by the key, with an answer that names nobody', async () => {
  const { code, key, pupilId } = await firstCard();
  for (const card of [{ code }, { key }]) {
    const session = await signIn(card);
    expect(Object.keys(session).sort()).toEqual(['expiresAt', 'handle', 'token']);
    expect(await holding(session).call('GET', 'pupil/session')).toMatchObject({ id: pupilId, isInLesson: false });
    expect(await check({ token: session.handle })).toBe('not-signed-in');
  }
  expect(school.logged.join('')).not.toMatch(new RegExp(`Öğrenci1|"${code}"|${key}`));
});

it('refuses what is no card', async () => {
  for (const card of [{}, { code: '123456' }, { key: '' }]) expect(await tryCard(card)).toBe('invalid-request');
  for (const card of [{ code: '00000000' }, { key: 'yok' }]) expect(await tryCard(card)).toBe('code-unknown');
});

it("ends her sessions and her old card when it is replaced, and nobody else's", async () => {
  const [hers, his] = (await seatClass(teacher, 2)).cards;
  const sessions = [await signIn({ code: hers.code }), await signIn({ code: his.code })];
  const renewed = await teacher.call('POST', `pupils/${hers.pupilId}/card`);

  expect(await Promise.all(sessions.map(check))).toEqual(['not-signed-in', 200]);
  const cards = [{ code: hers.code }, { key: hers.key }, { code: renewed.code }, { key: renewed.key }];
  expect(await Promise.all(cards.map(tryCard))).toEqual(['code-unknown', 'code-unknown', 200, 200]);
});

it('takes no card of an archived class, and replaces none', async () => {
  const { schoolClass, cards } = await seatClass(teacher, 1);
  await teacher.call('POST', 'classes/year-end', {
    classes: [{ id: schoolClass.id, from: schoolClass.name, to: null }],
  });
  expect(await tryCard({ key: cards[0].key })).toBe('code-unknown');
  expect(await teacher.outcome('POST', `pupils/${cards[0].pupilId}/card`)).toBe('class-archived');
});

it("ends the former child's session when the next one signs in, and not on a wrong code", async () => {
  const [hers, his] = (await seatClass(teacher, 2)).cards;
  const former = await signIn({ code: hers.code });
  await tryCard({ code: '00000000', replaces: former.handle });
  expect(await check(former)).toBe(200);
  await signIn({ code: his.code, replaces: former.handle });
  expect(await check(former)).toBe('not-signed-in');
});

it('signs out one device alone', async () => {
  const { key } = await firstCard();
  const [atSchool, atHome] = [await signIn({ key }), await signIn({ key })];
  await holding(atSchool).call('DELETE', 'pupil/session');
  expect([await check(atSchool), await check(atHome)]).toEqual(['not-signed-in', 200]);
});

it('bounds her sessions, and keeps the one on her own device', async () => {
  const card = await firstCard();
  const atHome = await signIn({ key: card.key });
  await holding(atHome).call('POST', 'pupil/session/keep');
  const [kept] = await sessionsOf(card);
  expect(kept.expires_at - kept.created_at).toBe(180 * DAY_MS);

  await Promise.all(Array.from({ length: 2 * MAX_SESSIONS_PER_PUPIL }, () => signIn({ key: card.key })));
  expect(await sessionsOf(card)).toHaveLength(MAX_SESSIONS_PER_PUPIL);
  expect(await check(atHome)).toBe(200);
});

it("refuses an expired session, and drops it at anybody's next sign-in", async () => {
  const [hers, his] = (await seatClass(teacher, 2)).cards;
  const session = await signIn({ key: hers.key });
  await school.db.query("UPDATE pupil_sessions SET expires_at = now() - interval '1 s' WHERE pupil_id = $1", [
    hers.pupilId,
  ]);
  expect(await check(session)).toBe('not-signed-in');
  await signIn({ key: his.key });
  expect(await sessionsOf(hers)).toEqual([]);
});

describe('guessing from the one address of a school', () => {
  const WRONG = { code: '00000000' };
  const type = (browser, card) => browser.outcome('POST', 'pupil/session', card);
  let card, lessonCode;

  /** How many wrong codes are answered before the first refusal. */
  async function guessesBy(browser) {
    let count = 0;
    while ((await type(browser(), WRONG)) === 'code-unknown' && count < 500) count++;
    return count;
  }

  beforeEach(async () => {
    await school.start();
    teacher = await school.teacher();
    const { schoolClass, cards } = await seatClass(teacher, 1);
    [card] = cards;
    lessonCode = (await teacher.call('POST', `classes/${schoolClass.id}/lesson`)).lesson.code;
    // Nothing refills while a test counts.
    jest.spyOn(performance, 'now').mockReturnValue(Math.ceil(performance.now()));
  });
  afterEach(() => jest.restoreAllMocks());

  it('slows only the browser whose keys are mashed', async () => {
    const mashed = school.stranger();
    expect(await guessesBy(() => mashed)).toBe(6);
    for (let more = 0; more < 150; more++) await type(mashed, WRONG);

    const { body } = await mashed.send('POST', 'lesson/enter', { code: lessonCode });
    expect(body).toMatchObject({ code: 'too-many-attempts', retryAfterSeconds: 30 });
    expect(await tryCard({ code: card.code })).toBe(200);
    expect(await school.stranger().outcome('POST', 'lesson/enter', { code: lessonCode })).toBe(200);
  });

  it('caps a script that drops its cookies, while QR codes and browsers that signed in before still work', async () => {
    const known = school.stranger();
    await type(known, { code: card.code });
    expect(await guessesBy(() => school.stranger())).toBe(120);

    expect(await tryCard({ code: card.code })).toBe('too-many-attempts');
    expect(await tryCard({ key: card.key })).toBe(200);
    expect(await type(known, { code: card.code })).toBe(200);
    expect(await known.outcome('POST', 'lesson/enter', { code: lessonCode })).toBe(200);
  });

  it('gives no fresh guesses for signing in again with one card', async () => {
    let count = 0;
    for (let round = 0; round < 6; round++) {
      const browser = school.stranger();
      await type(browser, { key: card.key });
      count += await guessesBy(() => browser);
    }
    expect(count).toBe(20);
  });
});
