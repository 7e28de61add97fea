// Every pupil here is made up.
import { randomUUID } from 'node:crypto';
import { Table } from '@teneffus/engine/testing';
import { ClassBattleDealer, classBattleGame } from '@teneffus/games/combat/class';
import { factOf } from '@teneffus/questions/arithmetic';
import { storePastAnswers, sumAnswer } from '../testing/answers';
import { assign } from '../testing/assignments';
import { RemoteGame } from '../testing/remote-game';
import { draftOf } from '../testing/samples';
import { TestSchool } from '../testing/test-school';
import { DAY_MS, fromNow } from '../time';

const school = new TestSchool();
const HER_NAME = /Zülfiye|Işıldak/i;
let admin, teacher;

beforeAll(async () => {
  await school.start();
  [admin, teacher] = [await school.admin(), await school.teacher()];
});
afterAll(() => school.stop());

/** Two sums on the board, so that each of two pupils is called once. */
async function playOnBoard(classId, pupilIds) {
  const request = { game: 'class-battle', classList: { classId, teams: [pupilIds] }, skills: ['tables'] };
  const game = await teacher.call('POST', 'games', request);
  const { token, run } = await school.stranger().call('POST', 'board/open', { code: game.code });
  const table = new Table(classBattleGame, run.setup, run.seed);
  const dealer = () => new ClassBattleDealer(table.setup, table.seed, table.inputs);
  for (let turn = 0; turn < 2; turn++) {
    table.wait(3000);
    while (table.view().phase.kind !== 'dealing') table.send({ type: 'proceed' });
    table.send({ ...dealer().ask(), by: table.view().roll[0].called });
    table.send(dealer().judge(factOf(table.view().phase.question.id).answer));
  }
  const board = school.stranger({ authorization: `Bearer ${token}` });
  await board.call('POST', `board/runs/${game.id}/inputs`, { from: 0, inputs: table.inputs, clockMs: table.nowMs });
  return game;
}

/** A pupil who has typed her own name as an answer, played on the board and won a candy level. */
async function enrol(name, firstName, lastName) {
  const pupils = [
    { number: '017', firstName, lastName },
    { number: `2${name[0]}`, firstName: 'Efe', lastName: 'Uydurma' },
  ];
  const [{ classId }] = (await teacher.call('POST', 'rosters', { dryRun: false, classes: [{ name, pupils }] })).classes;
  const [card, { pupilId: classmateId }] = (await teacher.call('GET', `classes/${classId}/cards`)).items;
  const { pupilId } = card;
  const set = await teacher.call('POST', 'sets', draftOf(['elma']));
  const quiz = { game: 'quiz', setId: set.id, goal: { kind: 'answers', count: 1 }, title: 'Meyveler' };
  const shared = await assign(teacher, classId, { ...quiz, pupilIds: [pupilId, classmateId] });
  await assign(teacher, classId, { title: `${firstName} için tekrar`, pupilIds: [pupilId] });

  const device = await school.pupil(card.code);
  const own = await RemoteGame.start(device, { assignmentId: shared.id });
  await own.turn([{ type: 'next' }, { type: 'deal' }]);
  await own.answer(`${firstName} ${lastName}`);
  const game = await playOnBoard(classId, [pupilId, classmateId]);
  await school.db.query(
    `INSERT INTO candy_wins (id, pupil_id, mode, level_id, stars, score, won_at) VALUES ($1, $2, 'classic', 1, 3, 900, now())`,
    [randomUUID(), pupilId],
  );
  return { classId, pupilId, classmateId, card, device, shared, game, runId: own.now.runId };
}

async function tablesHolding(pattern) {
  const tables = await school.db.query(
    `SELECT table_name AS name FROM information_schema.tables WHERE table_schema = 'public' ORDER BY 1`,
  );
  const holding = [];
  for (const { name } of tables) {
    const rows = await school.db.query(`SELECT to_jsonb(stored)::text AS text FROM "${name}" stored`);
    if (rows.some(({ text }) => pattern.test(text))) holding.push(name);
  }
  return holding;
}

describe('one pupil', () => {
  let her;
  beforeAll(async () => {
    her = await enrol('5/A', 'Zülfiye', 'Işıldak');
  });

  it.each(['ISILDAK zulf', '17', '5-a zülfiye'])('is found by "%s"', async (text) => {
    expect(await admin.call('POST', 'privacy/search', { text })).toMatchObject({
      items: [{ id: her.pupilId, className: '5/A', answerCount: 2 }],
      total: 1,
    });
  });

  it("is exported with the questions' texts, and with nothing of a classmate's or her card's", async () => {
    const data = await admin.call('GET', `privacy/pupils/${her.pupilId}`);
    expect(data).toMatchObject({
      pupil: { firstName: 'Zülfiye', number: '017', className: '5/A' },
      answers: [
        { assignment: 'Meyveler', question: 'İpucu 0', given: 'Zülfiye Işıldak', rightAnswer: 'elma', wasRight: false },
        { question: expect.stringMatching(/^\d+ × \d+ = \?$/), wasRight: true },
      ],
      games: [{ onBoard: false }, { onBoard: true }],
      candyWins: [{ level: 1, stars: 3 }],
    });
    expect(data.assignments).toHaveLength(2);
    expect(data.skills.map(({ skill }) => skill)).toContain('Haftanın kelimeleri');
    expect(data.reviews.map(({ question }) => question)).toContain('İpucu 0');
    expect(JSON.stringify(data)).not.toMatch(new RegExp(`Uydurma|${her.card.code}`));
  });

  it("is named in no open route's answer", async () => {
    const stranger = school.stranger();
    const { paths } = await stranger.call('GET', '/api/openapi.json');
    const { lesson } = await teacher.call('POST', `classes/${her.classId}/lesson`);
    const bodies = [her.game.code, lesson.code, her.card.code].map((code) => ({ code }));
    let answered = 0;
    for (const [path, methods] of Object.entries(paths)) {
      for (const [method] of Object.entries(methods).filter(([, { security }]) => security.length === 0)) {
        for (const [place, id] of ['1', her.pupilId, her.game.id].entries()) {
          const url = `${path.replace(/{\w+}/g, id)}?grade=1&levelId=1`;
          const { status, body } = await stranger.send(
            method.toUpperCase(),
            url,
            method === 'get' ? undefined : bodies[place],
          );
          expect([path, HER_NAME.test(JSON.stringify(body))]).toEqual([path, false]);
          if (status < 300) answered++;
        }
      }
    }
    expect(answered).toBeGreaterThan(20);
  });

  it('is in no table once she is erased, and the game that she shared still opens', async () => {
    expect(await tablesHolding(HER_NAME)).toEqual(
      expect.arrayContaining(['answers', 'assignments', 'inputs', 'pupils']),
    );
    const { result } = await teacher.call('GET', `games/${her.game.id}`);
    await admin.call('DELETE', `privacy/pupils/${her.pupilId}`);

    expect(await tablesHolding(HER_NAME)).toEqual([]);
    expect(await tablesHolding(new RegExp(`${her.pupilId}|${her.runId}`))).toEqual([]);
    const game = await teacher.call('GET', `games/${her.game.id}`);
    expect(game.result).toEqual(result);
    expect(game.pupils.map(({ name }) => name)).toEqual(['Efe Uydurma', null]);
    expect(await school.stranger().outcome('POST', 'board/open', { code: her.game.code })).toBe(200);
    expect(await teacher.call('GET', `classes/${her.classId}/assignments`)).toMatchObject({
      items: [{ pupilIds: [her.classmateId] }],
    });
    expect(await her.device.outcome('GET', 'pupil/session')).toBe('not-signed-in');
    expect(await admin.outcome('DELETE', `privacy/pupils/${her.pupilId}`)).toBe('not-found');
  });

  it('was named in no line of the log, though some requests that named her were refused', async () => {
    const pupils = [{ number: '', firstName: 'Zülfiye', lastName: 7 }];
    await teacher.send('POST', 'rosters', { dryRun: true, classes: [{ name: '5/A', pupils }] });
    await admin.send('POST', 'privacy/search', '{"text": Zülfiye');
    expect(school.logged.filter((line) => line.includes('privacy/search'))).not.toHaveLength(0);
    expect(school.logged.filter((line) => HER_NAME.test(line))).toEqual([]);
  });
});

describe('old results', () => {
  const LONG_AGO = fromNow(-400 * DAY_MS);
  const exported = (pupilId) => admin.call('GET', `privacy/pupils/${pupilId}`);

  it('are counted first, and go when the period is saved', async () => {
    const old = await enrol('6/A', 'Nurhayat', 'Eski');
    for (const statement of [
      'UPDATE runs SET last_played_at = $2 WHERE id IN (SELECT run_id FROM seats WHERE pupil_id = $1)',
      'UPDATE answers SET answered_at = $2 WHERE run_id IN (SELECT run_id FROM seats WHERE pupil_id = $1)',
      'UPDATE candy_wins SET won_at = $2 WHERE pupil_id = $1',
    ]) {
      await school.db.query(statement, [old.pupilId, LONG_AGO]);
    }
    await storePastAnswers(school.db.manager, [
      sumAnswer(old.classmateId, 'mul:7x8', '54', { answeredAt: fromNow(-360 * DAY_MS) }),
    ]);

    expect(await admin.call('GET', 'privacy/expiry?months=24')).toMatchObject({ pupils: 0, answers: 0 });
    expect(await admin.call('GET', 'privacy/expiry?months=12')).toMatchObject({
      pupils: 2,
      answers: 3,
      games: 1,
      candyWins: 1,
    });
    expect((await exported(old.pupilId)).answers).toHaveLength(2);

    await admin.call('PUT', 'privacy/retention', { months: 12 });
    expect(await admin.call('GET', 'privacy/expiry?months=12')).toMatchObject({ pupils: 0, games: 0 });
    expect(await exported(old.pupilId)).toMatchObject({
      answers: [],
      games: [],
      skills: [],
      reviews: [],
      candyWins: [],
    });
    expect(await tablesHolding(/Nurhayat Eski/)).toEqual([]);
    expect(await exported(old.classmateId)).toMatchObject({
      answers: [{ question: '7 × 8 = ?', given: '54', rightAnswer: '56' }],
    });
    expect(await teacher.outcome('GET', `games/${old.game.id}`)).toBe(200);
  });

  it('go when the server starts', async () => {
    const { pupils } = await teacher.call('POST', 'classes', {
      name: '7/A',
      pupils: [{ number: '', firstName: 'Su', lastName: '' }],
    });
    await admin.call('PUT', 'privacy/retention', { months: 12 });
    await storePastAnswers(school.db.manager, [sumAnswer(pupils[0].id, 'mul:2x2', '4', { answeredAt: LONG_AGO })]);
    await school.start();
    admin = await school.admin();
    // The purge does not hold up the start.
    let left;
    do left = await admin.call('GET', 'privacy/expiry?months=12');
    while (left.answers > 0);
    expect(await exported(pupils[0].id)).toMatchObject({ pupil: { firstName: 'Su' }, answers: [] });
  });
});
