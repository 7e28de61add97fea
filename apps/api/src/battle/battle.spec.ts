import { STARTER_TABLE } from '@teneffus/games/combat/starter';
import { playBattle } from './battle-bot';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
let admin, guest;
beforeAll(async () => {
  await school.start();
  [admin, guest] = [await school.admin(), school.stranger()];
});
afterAll(() => school.stop());

async function play(grade, rightAnswers, nickname = 'Işık') {
  const issued = await guest.call('POST', 'battle/runs', { grade });
  const table = playBattle(issued, grade, rightAnswers);
  return { issued, result: table.result(), body: { ticket: issued.ticket, nickname, inputs: table.inputs } };
}
const send = (body) => guest.outcome('POST', 'battle/scores', body);
const namesOn = async (query) =>
  (await guest.call('GET', `battle/leaderboard?${query}`)).items.map(({ nickname }) => nickname);

describe('a ranked run', () => {
  it("gets the score of its replay, on its grade's board, with its answers stored", async () => {
    const [lost, won] = [await play(3, 60, 'Su'), await play(3, Infinity)];
    expect(await guest.call('POST', 'battle/scores', { ...lost.body, score: 999_999 })).toMatchObject({
      rank: 1,
      score: lost.result.score,
      reach: 1,
    });
    const entry = await guest.call('POST', 'battle/scores', won.body);
    expect(entry).toMatchObject({ rank: 1, score: won.result.score, reach: 10 });

    expect([await namesOn('grade=3'), await namesOn('grade=4')]).toEqual([['Işık', 'Su'], []]);
    const answers = await school.db.query('SELECT question_id FROM answers WHERE run_id = $1 ORDER BY number', [
      entry.id,
    ]);
    expect(answers.map((row) => row.question_id)).toEqual(won.result.answers.map(({ questionId }) => questionId));
  });

  it('counts once, however often and under whatever name it is sent', async () => {
    const { body } = await play(1, 10);
    const entries = await Promise.all([body, body, body].map((same) => guest.call('POST', 'battle/scores', same)));
    entries.push(await guest.call('POST', 'battle/scores', { ...body, nickname: 'Başkası' }));
    expect(entries).toEqual(Array(4).fill(entries[0]));
    expect(await namesOn('grade=1')).toEqual(['Işık']);
  });

  it('is refused when edited, cut or oversized, and the true log still counts afterwards', async () => {
    const { body } = await play(2, 20);
    const { inputs } = body;
    const edit = (test, change) => inputs.with(inputs.findIndex(test), { ...inputs.find(test), ...change });
    const tries = {
      verdict: edit(({ right }) => right === true, { given: '-5' }),
      question: edit(({ type }) => type === 'asked', { question: { id: 'add:1+1', revision: 0, skill: 'add-20' } }),
      gap: inputs.toSpliced(2, 1),
      otherSeed: (await play(2, 20)).body.inputs,
      cut: inputs.slice(0, -5),
      retired: [...inputs.slice(0, 9), { ...inputs[8], id: 'x', type: 'retire' }],
      malformed: [...inputs, ...Array(12_000).fill({ type: 'asked' })],
      oversized: Array.from({ length: 30_000 }, () => inputs[0]),
    };
    const outcomes = {};
    for (const [name, log] of Object.entries(tries)) outcomes[name] = await send({ ...body, inputs: log });
    expect(outcomes).toEqual({
      ...{ verdict: 'log-refused', question: 'log-refused', gap: 'log-refused', otherSeed: 'log-refused' },
      ...{ cut: 'log-unfinished', retired: 'log-unfinished', oversized: 'too-large', malformed: 'invalid-request' },
    });

    expect(await send({ ...body, ticket: body.ticket.replace('"grade":2', '"grade":8') })).toBe('ticket-invalid');
    expect(await send({ ...body, nickname: 'Salak' })).toBe('nickname-refused');
    expect(await send(body)).toBe(200);
  });

  it('needs a grade', async () => expect((await guest.call('POST', 'battle/runs', { grade: null })).ticket).toBeNull());

  it('stays off the board once a teacher has removed it', async () => {
    const { body } = await play(5, 3, 'Uygunsuz');
    const { id } = await guest.call('POST', 'battle/scores', body);
    await (await school.teacher()).call('DELETE', `leaderboard-entries/${id}`);
    expect([await send(body), await namesOn('grade=5')]).toEqual(['run-closed', []]);
    expect(await school.db.query("SELECT 1 FROM seats WHERE name = 'Uygunsuz'")).toEqual([]);
  });
});

describe('the enemy table', () => {
  const harder = { ...STARTER_TABLE, enemies: STARTER_TABLE.enemies.map((enemy) => ({ ...enemy, hp: enemy.hp * 2 })) };
  const workspace = () => admin.call('GET', 'enemy-table');
  const change = async (method, path, body) =>
    admin.outcome(method, `enemy-table/${path}`, { revision: (await workspace()).revision, ...body });

  it('begins as the starter table', async () => {
    expect(await workspace()).toEqual({ revision: 0, draft: null, version: 1, published: STARTER_TABLE });
    expect(await guest.call('GET', 'battle')).toEqual({ version: 1, enemyCounts: Array(10).fill(13) });
  });

  it('is not changed by a draft with errors, one with a gap, or a stale tab', async () => {
    const [first] = harder.enemies;
    const unbeatable = { ...harder.abilities[3], chance: 100 };
    for (const faulty of [
      { enemies: [first, first] },
      { enemies: [{ ...first, level: 13 }] },
      { abilities: [unbeatable] },
    ]) {
      expect(await change('PUT', 'draft', { draft: { ...harder, ...faulty } })).toBe('invalid-request');
    }
    expect(await change('POST', 'publish', { note: '' })).toBe('not-publishable');
    await change('PUT', 'draft', { draft: { ...harder, enemies: harder.enemies.filter(({ level }) => level !== 12) } });
    expect((await admin.send('POST', 'enemy-table/publish', { revision: 1, note: '' })).body.message).toContain(
      'layer 10 has no boss',
    );
    expect(await change('PUT', 'draft', { revision: 0, draft: harder })).toBe('draft-changed');
    expect(await workspace()).toMatchObject({ version: 1, published: STARTER_TABLE });
  });

  it('is published with a new leaderboard, while a run in progress keeps its version', async () => {
    const before = await play(6, 30, 'Eski');
    await change('PUT', 'draft', { draft: harder });
    expect(await change('POST', 'publish', { note: 'Daha zor' })).toBe(200);
    const after = await play(6, 30, 'Yeni');
    expect(after.issued.setup.foes[0][0].hp).toBeGreaterThanOrEqual(240);

    for (const { body } of [before, after]) await send(body);
    expect([await namesOn('grade=6&version=1'), await namesOn('grade=6')]).toEqual([['Eski'], ['Yeni']]);
  });

  it('is rolled back as a new version, which keeps the draft and outlives a restart', async () => {
    const draft = { ...harder, settings: { ...harder.settings, comboResets: true } };
    await change('PUT', 'draft', { draft });
    expect(await change('POST', 'rollback', { version: 9 })).toBe('not-found');
    await change('POST', 'rollback', { version: 1 });
    await school.start();
    admin = await school.admin();

    expect(await workspace()).toMatchObject({ version: 3, published: STARTER_TABLE, draft });
    expect((await admin.call('GET', 'enemy-table/versions')).items).toMatchObject([
      { version: 3, restoredFrom: 1, publishedBy: 'yonetici' },
      { version: 2, note: 'Daha zor', size: 130 },
      { version: 1, publishedBy: null },
    ]);
  });
});
