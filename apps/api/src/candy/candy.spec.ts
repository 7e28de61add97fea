import { STARTER_PACK } from '@teneffus/games/match3/starter';
import { winLevel } from '../testing/candy-runs';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
const { levels } = STARTER_PACK;
let admin, guest;
beforeAll(async () => {
  await school.start();
  [admin, guest] = [await school.admin(), school.stranger()];
});
afterAll(() => school.stop());

const rank = ({ body }) => guest.call('POST', 'candy/scores', body);
const send = (body) => guest.outcome('POST', 'candy/scores', body);
const boardOf = async (query) => (await guest.call('GET', `candy/leaderboard?${query}`)).items;
const namesOn = async (query) => (await boardOf(query)).map(({ nickname }) => nickname);

describe('a won level', () => {
  it('gets the score and stars of its replay, on the board of its level and mode', async () => {
    const won = await winLevel(guest, levels[0], { mode: 'tables', score: 999_999 });
    expect(await rank(won)).toMatchObject({ rank: 1, score: won.score, reach: won.stars });
    expect(await namesOn('levelId=1&mode=tables')).toEqual(['Işık']);
    expect([await namesOn('levelId=1'), await namesOn('levelId=2&mode=tables')]).toEqual([[], []]);
  });

  it("leaves only a player's best on the board, whenever it came", async () => {
    const runs = [];
    while (new Set(runs.map(({ score }) => score)).size < 3) runs.push(await winLevel(guest, levels[1]));
    const [low, high] = [runs.sort((a, b) => a.score - b.score)[0], runs.at(-1)];
    const middle = runs.find(({ score }) => score > low.score);
    await rank(middle);
    const best = await rank({ body: { ...high.body, nickname: 'IŞIK' } });
    expect(best).toMatchObject({ rank: 1, score: high.score });
    expect([await rank(low), await rank(middle), await rank(high)]).toEqual([best, best, best]);
    expect(await boardOf('levelId=2')).toEqual([best]);
  });

  it('is refused with an illegal move, an extra move or a booster that it did not have', async () => {
    const { body } = await winLevel(guest, levels[0]);
    const { inputs } = body;
    const stamp = { ...inputs[0], id: 'x' };
    const tries = {
      illegal: { inputs: [{ ...inputs[0], from: 0, to: 7 }, ...inputs.slice(1)] },
      extra: { inputs: [...inputs, { ...inputs.at(-1), id: 'x' }] },
      booster: { inputs: [{ ...stamp, type: 'bomb', cell: 0 }, ...inputs] },
      cut: { inputs: inputs.slice(0, -1) },
      oversized: { inputs: Array(20_000).fill(stamp) },
      seed: { ticket: body.ticket.replace('"seed":', '"seed":1') },
      level: { levelId: 99 },
    };
    const outcomes = {};
    for (const [name, change] of Object.entries(tries)) outcomes[name] = await send({ ...body, ...change });
    expect(outcomes).toEqual({
      ...{ illegal: 'log-refused', extra: 'log-refused', booster: 'log-refused', cut: 'log-unfinished' },
      ...{ oversized: 'invalid-request', seed: 'ticket-invalid', level: 'not-found' },
    });
    expect(await send(body)).toBe(200);
  });

  it('is removed with every other score under its nickname, and no earlier one takes its place', async () => {
    const runs = [];
    for (const place of [2, 2, 3]) runs.push(await winLevel(guest, levels[place], { nickname: 'Uygunsuz' }));
    for (const run of runs) await rank(run);
    await admin.call('DELETE', `leaderboard-entries/${(await boardOf('levelId=3'))[0].id}`);

    for (const { body } of runs) expect(await send(body)).toBe('run-closed');
    expect([await namesOn('levelId=3'), await namesOn('levelId=4')]).toEqual([[], []]);
    const traces =
      "SELECT 1 FROM seats WHERE name = 'Uygunsuz' UNION SELECT 1 FROM leaderboard_entries WHERE player = 'uygunsuz'";
    expect(await school.db.query(traces)).toEqual([]);
  });
});

describe('the levels', () => {
  const change = async (method, path, body) =>
    admin.send(method, `level-pack/${path}`, { revision: (await admin.call('GET', 'level-pack')).revision, ...body });
  const draftWith = (edit) => ({ draft: { levels: levels.with(4, { ...levels[4], ...edit }) } });
  const publish = async (edit) => {
    await change('PUT', 'draft', draftWith(edit));
    return (await change('POST', 'publish', { note: '' })).body.version;
  };

  it.each([
    [{ layout: Array(6).fill('..#..#').with(2, '######').with(5, '######') }, 'layout: No swap can make three'],
    [{ layout: ['j#....', '#.....', ...levels[0].layout] }, 'layout: No match can reach the jelly at row 1, column 1'],
    [{ goals: [{ type: 'collect', colour: 5, count: 9 }] }, 'goals.0: This colour is not in play'],
    [{ moves: 0 }, 'moves: It must be a whole number from 1 to 99'],
  ])('refuse %j on saving', async (edit, message) => {
    const { status, body } = await change('PUT', 'draft', draftWith(edit));
    expect([status, body.message]).toEqual([400, expect.stringContaining(`draft.levels.4.${message}`)]);
  });

  it('keep a board through a new name, start one with new rules, and get the old one back with a rollback', async () => {
    const begunBefore = await winLevel(guest, levels[4], { nickname: 'Eski' });
    await publish({ name: { tr: 'Yeni ad', en: 'New name' }, stars: [1, 2, 3] });
    const version = await publish({ moves: 40 });
    await rank(begunBefore);
    await rank(await winLevel(guest, { ...levels[4], moves: 40 }, { nickname: 'Yeni', version }));
    expect([await namesOn('levelId=5&version=2'), await namesOn('levelId=5')]).toEqual([['Eski'], ['Yeni']]);

    await change('POST', 'rollback', { version: 1 });
    expect(await namesOn('levelId=5')).toEqual(['Eski']);
  });

  it('remember the highest id that was ever published', async () => {
    await publish({ id: 77 });
    expect((await change('POST', 'rollback', { version: 1 })).body.highestId).toBe(77);
  });

  it('stay as the admin left them when the program starts again', async () => {
    const version = await publish({ moves: 33 });
    await school.start();
    expect(await school.stranger().call('GET', 'candy')).toEqual({ version, ...draftWith({ moves: 33 }).draft });
  });
});
