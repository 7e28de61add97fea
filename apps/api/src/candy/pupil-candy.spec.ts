import { STARTER_PACK } from '@teneffus/games/match3/starter';
import { assign } from '../testing/assignments';
import { winLevel, winLevelAs } from '../testing/candy-runs';
import { seatClass } from '../testing/classes';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
const [first, second] = STARTER_PACK.levels;
let teacher, schoolClass, cards, pupil, classmate;
beforeAll(async () => {
  await school.start();
  teacher = await school.teacher();
});
beforeEach(async () => {
  ({ schoolClass, cards } = await seatClass(teacher, 2));
  [pupil, classmate] = [await school.pupil(cards[0].code), await school.pupil(cards[1].code)];
});
afterAll(() => school.stop());

const send = (body, sender = school.stranger()) => sender.outcome('POST', 'pupil/candy/wins', body);
const bestsOf = async (client) => (await client.call('GET', 'pupil/candy')).bests;

it("shows the best of a pupil's replayed wins on another device, and on no open leaderboard", async () => {
  const wins = [await winLevelAs(pupil, first, { stars: 9, score: 999_999 }), await winLevelAs(pupil, first)];
  const inTables = await winLevelAs(pupil, second, { mode: 'tables' });
  for (const { body } of [...wins, inTables]) expect(await send(body)).toBe(204);

  const most = (key) => Math.max(...wins.map((win) => win[key]));
  expect(await bestsOf(await school.pupil(cards[0].code))).toEqual([
    { mode: 'classic', levelId: 1, stars: most('stars'), score: most('score') },
    { mode: 'tables', levelId: 2, stars: inTables.stars, score: inTables.score },
  ]);
  expect((await school.stranger().call('GET', 'candy/leaderboard?levelId=1')).items).toEqual([]);
});

it('stores a win once, however often and however it is sent again', async () => {
  const { body } = await winLevelAs(pupil, first);
  expect(await Promise.all([send(body), send(body), send(body)])).toEqual([204, 204, 204]);
  expect(await send({ ...body, mode: 'sums' })).toBe(204);
  const rows = await school.db.query('SELECT mode FROM candy_wins WHERE pupil_id = $1', [cards[0].pupilId]);
  expect(rows).toEqual([{ mode: 'classic' }]);
});

it('counts a late win for the child who played it, when she has signed out and another sends it', async () => {
  await assign(teacher, schoolClass.id, { game: 'candy', goal: { kind: 'stars', count: 9 } });
  const { body, stars } = await winLevelAs(pupil, first);
  await pupil.call('DELETE', 'pupil/session');
  expect(await send(body, classmate)).toBe(204);

  const doneBy = async (client) => (await client.call('GET', 'pupil/assignments')).items[0].progress.done;
  expect([await doneBy(await school.pupil(cards[0].code)), await doneBy(classmate)]).toEqual([stars, 0]);
  expect(await bestsOf(classmate)).toEqual([]);
});

it("takes no guest's win as a pupil's, nor hers as a guest's", async () => {
  expect(await send((await winLevel(school.stranger(), first)).body, pupil)).toBe('ticket-invalid');
  const { body } = await winLevelAs(pupil, first, { nickname: 'Işık' });
  expect(await pupil.outcome('POST', 'candy/scores', body)).toBe('ticket-invalid');
});

it('refuses a changed ticket and a log that does not win, and still takes the true one', async () => {
  const { body } = await winLevelAs(pupil, first);
  expect([
    await send({ ...body, ticket: body.ticket.replace(cards[0].pupilId, cards[1].pupilId) }),
    await send({ ...body, inputs: body.inputs.slice(0, -1) }),
    await send({ ...body, inputs: [{ ...body.inputs[0], from: 0, to: 7 }] }),
    await send({ ...body, levelId: 99 }),
  ]).toEqual(['ticket-invalid', 'log-unfinished', 'log-refused', 'not-found']);
  expect(await bestsOf(pupil)).toEqual([]);
  expect(await send(body)).toBe(204);
});

it('stores nothing for a pupil who has left, or in an archived class', async () => {
  const [hers, his] = [await winLevelAs(pupil, first), await winLevelAs(classmate, first)];
  await teacher.call('PATCH', `pupils/${cards[0].pupilId}`, { hasLeft: true });
  await teacher.call('POST', 'classes/year-end', {
    classes: [{ id: schoolClass.id, from: schoolClass.name, to: null }],
  });
  expect([await send(hers.body), await send(his.body)]).toEqual(['not-found', 'class-archived']);
});
