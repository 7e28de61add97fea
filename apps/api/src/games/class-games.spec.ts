import { gameDetailSchema } from '@teneffus/contracts';
import { Table } from '@teneffus/engine/testing';
import { ClassBattleDealer, classBattleGame } from '@teneffus/games/combat/class';
import { QuizDealer, quizGame } from '@teneffus/games/quiz';
import { wordGame } from '@teneffus/games/word';
import { factOf } from '@teneffus/questions/arithmetic';
import { seatClass } from '../testing/classes';
import { draftOf, gameFrom } from '../testing/samples';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
let teacher, setId;
beforeAll(async () => {
  await school.start();
  teacher = await school.teacher();
  const choice = (id) => ({ id, type: 'choice', prompt: id, choices: ['bir', 'iki'], answers: ['bir'] });
  setId = (await teacher.call('POST', 'sets', draftOf([], { questions: [...'abc'].map(choice) }))).id;
});
afterAll(() => school.stop());

async function newClass(size) {
  const { id: classId, name, pupils } = (await seatClass(teacher, size)).schoolClass;
  return { classId, name, ids: pupils.map(({ id }) => id) };
}
const quizFor = (classId, teams) => ({
  ...{ game: 'quiz', setId, className: '', teamNames: ['Mavi', 'Sarı'], classList: { classId, teams } },
  ...{ questionCount: 3, thinkSeconds: 20, secondGo: false },
});
const battleFor = (classId, ids, source = { skills: ['tables'] }) => ({
  ...{ game: 'class-battle', classList: { classId, teams: [ids] }, ...source },
});

async function openBoard(rules, request) {
  const game = await teacher.call('POST', 'games', request);
  const client = school.stranger();
  const opened = await client.call('POST', 'board/open', { code: game.code });
  client.headers.authorization = `Bearer ${opened.token}`;
  const table = new Table(rules, opened.run.setup, opened.run.seed);
  const path = `board/runs/${game.id}`;
  const { pupils } = await client.call('GET', `${path}/pupils`);
  return {
    ...{ game, opened, table, pupils },
    nameAt: (seat) => pupils.find((pupil) => pupil.seat === seat).name,
    names: () => client.send('GET', `${path}/pupils`),
    save: (inputs = table.inputs) =>
      client.outcome('POST', `${path}/inputs`, { from: 0, inputs, clockMs: table.nowMs }),
  };
}

/** Gives the seat of the pupil who was called. */
function fight({ table }, answerTo) {
  const dealer = () => new ClassBattleDealer(table.setup, table.seed, table.inputs);
  table.wait(3000);
  while (table.view().phase.kind !== 'dealing') table.send({ type: 'proceed' });
  const by = table.view().roll[0].called;
  table.send({ ...dealer().ask(), by });
  table.send(dealer().judge(answerTo(table.view().phase.question.id)));
  return by;
}
const rightly = (id) => factOf(id).answer;

const recorded = async ({ game }) =>
  (
    await school.db.query(
      `SELECT first_name, is_right FROM answers LEFT JOIN pupils ON pupils.id = pupil_id WHERE run_id = $1 ORDER BY answers.number`,
      [game.id],
    )
  ).map(Object.values);

describe('drawing teams', () => {
  it('leaves out who is absent, and shares out the strong', async () => {
    const { classId, ids } = await newClass(25);
    const [present, strong] = [ids.slice(1), ids.slice(1, 7)];
    await school.db.query(
      `INSERT INTO abilities (pupil_id, skill, value, count) SELECT unnest($1::uuid[]), 'tables', 2, 30`,
      [strong],
    );
    for (let draw = 0; draw < 8; draw++) {
      const { teams } = await teacher.call('POST', 'games/teams', { classId, pupilIds: present, teamCount: 2 });
      expect(teams.flat().sort()).toEqual([...present].sort());
      expect(teams.map((team) => team.filter((id) => strong.includes(id)).length)).toEqual([3, 3]);
    }
  });

  it('names what is wrong with a class list, and stores nothing', async () => {
    const [{ classId, ids }, other] = [await newClass(3), await newClass(1)];
    const faultIn = async (path, body) => {
      const { code, issues } = (await teacher.send('POST', path, body)).body;
      return issues?.[0].path ?? code;
    };
    expect(await faultIn('games/teams', { classId, pupilIds: ids, teamCount: 4 })).toBe('teamCount');
    expect(await faultIn('games', quizFor(classId, [ids]))).toBe('classList.teams');
    expect(await faultIn('games', quizFor(classId, [ids, [ids[0]]]))).toBe('classList.teams');
    expect(await faultIn('games', quizFor(classId, [ids, []]))).toBe('classList.teams.1');
    expect(await faultIn('games', quizFor(classId, [ids, other.ids]))).toBe('class-changed');
    expect(await faultIn('games', battleFor(classId, ids, {}))).toBe('skills');
    expect(await faultIn('games', battleFor(classId, ids, { setId, skills: ['tables'] }))).toBe('skills');
    expect(await (await school.teacher()).outcome('POST', 'games', battleFor(classId, ids))).toBe('not-found');
    await school.db.query('UPDATE classes SET archived_at = now() WHERE id = $1', [classId]);
    expect(await faultIn('games', battleFor(classId, ids))).toBe('class-archived');
    expect(await school.db.query('SELECT id FROM runs WHERE class_id = $1', [classId])).toEqual([]);
  });
});

describe('the card quiz with a class', () => {
  it('records each card for the pupil who was called, also when it is corrected', async () => {
    const { classId, name, ids } = await newClass(5);
    const board = await openBoard(quizGame, quizFor(classId, [ids.slice(0, 3), ids.slice(3)]));
    const { table } = board;
    const dealer = () => new QuizDealer(table.setup, table.seed, table.inputs);
    const [[a, b, c], [x, y]] = table.setup.callOrder;
    for (const excuse of [{ type: 'skipped', by: a }, { type: 'absent', by: y }, null]) {
      table.send({ type: 'next' });
      table.send(dealer().ask(null));
      if (excuse) table.send(excuse);
      table.send(dealer().judge('bir', 0));
      table.send(dealer().judge('iki', 1));
      table.send({ type: 'reveal' });
    }
    await board.save();
    table.send(dealer().judge('iki', 0));
    expect(await board.save()).toBe(200);

    const expected = [b, x, c, x, a, x].map((seat) => [board.nameAt(seat), seat === b || seat === c]);
    expect(await recorded(board)).toEqual(expected);
    const detail = await teacher.call('GET', `games/${board.game.id}`);
    expect(gameDetailSchema.parse(detail)).toEqual(detail);
    expect(detail).toMatchObject({ classId, className: name, teamNames: ['Mavi', 'Sarı'] });
    expect(detail.pupils.find(({ seat }) => seat === x)).toMatchObject({ team: 1, answered: 3, right: 0 });
    expect(board.pupils[0]).not.toHaveProperty('settings');
  });
});

describe('the word game with a class', () => {
  it('names the teams, and records no single pupil', async () => {
    const { classId, ids } = await newClass(2);
    const words = await teacher.call('POST', 'sets', draftOf(['elma', 'armut']));
    const classList = { classId, teams: ids.map((id) => [id]) };
    const board = await openBoard(wordGame, { ...gameFrom(words.id), teamNames: ['A', 'B'], classList });
    board.table.send({ type: 'start-guess' });
    board.table.wait(60_000);
    await board.save();
    expect(board.pupils.map(({ team, name }) => [team, name])).toEqual([
      [0, 'Öğrenci1'],
      [1, 'Öğrenci2'],
    ]);
    expect(await recorded(board)).toEqual([[null, false]]);
  });
});

describe('a class’s battle', () => {
  it('records each answer for the pupil at the board, and keeps a seat for a latecomer', async () => {
    const { classId, ids } = await newClass(3);
    const board = await openBoard(classBattleGame, battleFor(classId, ids.slice(1)));
    const called = [fight(board, rightly), fight(board, () => '-1'), fight(board, rightly)];
    board.table.send({ type: 'returned', by: board.table.setup.absent[0] });
    called.push(fight(board, rightly), fight(board, rightly));
    expect(await board.save()).toBe(200);

    const names = called.map(board.nameAt);
    expect(names.indexOf('Öğrenci1')).toBe(4);
    expect(await recorded(board)).toEqual(names.map((name, place) => [name, place !== 1]));
    const detail = await teacher.call('GET', `games/${board.game.id}`);
    expect(gameDetailSchema.parse(detail)).toEqual(detail);
    expect(detail).toMatchObject({ setId: null, status: 'playing', result: { asked: 5, right: 4 } });

    await teacher.call('DELETE', `games/${board.game.id}`);
    expect(await recorded(board)).toEqual([]);
  });

  it('takes several picked choices, and refuses a verdict that the server would not give', async () => {
    const { classId, ids } = await newClass(1);
    const questions = [{ id: 'a', type: 'choice', prompt: '?', choices: ['1', '2', '3'], answers: ['1', '2'] }];
    const set = await teacher.call('POST', 'sets', draftOf([], { questions }));
    const board = await openBoard(classBattleGame, battleFor(classId, ids, { setId: set.id }));
    fight(board, () => '1\n2');
    const forged = board.table.inputs.map((input) => (input.given ? { ...input, given: '3' } : input));
    expect([await board.save(forged), await board.save()]).toEqual(['log-refused', 200]);
    expect(await recorded(board)).toEqual([['Öğrenci1', true]]);
  });

  it('is listed only for a client that asks for every kind', async () => {
    const { classId, name, ids } = await newClass(2);
    await teacher.call('POST', 'games', battleFor(classId, ids));
    await teacher.call('POST', 'games', quizFor(classId, [[ids[0]], [ids[1]]]));
    const kinds = async (more) =>
      (await teacher.call('GET', `games?className=${encodeURIComponent(name)}${more}`)).items
        .map(({ game }) => game)
        .sort();
    expect([await kinds(''), await kinds('&kinds=all')]).toEqual([['quiz'], ['class-battle', 'quiz']]);
  });
});

describe('pupils’ names', () => {
  it('reach a board by its token alone, and only while the game can be played', async () => {
    const { classId, ids } = await newClass(2);
    const board = await openBoard(classBattleGame, battleFor(classId, ids));
    const entered = await school.stranger().call('POST', 'board/enter', { code: board.game.code });
    const seats = await school.db.query('SELECT name FROM seats');
    expect(JSON.stringify([board.opened, entered, seats, school.logged])).not.toMatch(/Öğrenci\d|Uydurma/);
    expect(JSON.stringify(board.opened)).not.toMatch(new RegExp(ids.join('|')));
    expect(board.pupils).toMatchObject([{ name: 'Öğrenci1', settings: { pace: 'usual' } }, { name: 'Öğrenci2' }]);

    await school.db.query(`UPDATE runs SET code_expires_at = now() - interval '1 day' WHERE id = $1`, [board.game.id]);
    expect((await board.names()).body.code).toBe('code-expired');
    board.table.send({ type: 'retire' });
    await board.save();
    expect((await board.names()).body.code).toBe('run-closed');
  });

  it('are gone once a pupil is erased or has left, and the game stays whole', async () => {
    const { classId, ids } = await newClass(3);
    const board = await openBoard(classBattleGame, battleFor(classId, ids));
    const called = [1, 2, 3].map(() => board.nameAt(fight(board, rightly)));
    await school.db.query('DELETE FROM pupils WHERE id = $1', [ids[0]]);
    await school.db.query('UPDATE pupils SET left_at = now() WHERE id = $1', [ids[1]]);

    expect(await board.save()).toBe(200);
    expect(await recorded(board)).toEqual(called.map((name) => [name === 'Öğrenci1' ? null : name, true]));
    expect((await board.names()).body.pupils.map(({ name }) => name)).toEqual(['Öğrenci3']);
    const { pupils, result } = await teacher.call('GET', `games/${board.game.id}`);
    expect(pupils.map(({ name }) => name)).toEqual(['Öğrenci2 Uydurma', 'Öğrenci3 Uydurma', null]);
    expect(result.right).toBe(3);
  });
});
