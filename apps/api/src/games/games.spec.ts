import { draftOf, gameFrom } from '../testing/samples';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
let teacher;
beforeAll(async () => {
  await school.start();
  teacher = await school.teacher();
});
afterAll(() => school.stop());

const logOf = (...types) => types.map((type, place) => ({ id: `i${place}`, seat: -1, atMs: place * 100, type }));
const ONE_RIGHT = logOf('open-letter', 'start-guess', 'judge-right');
const wordsOf = (game) => game.setup.hands.flat().map(({ answer }) => answer);

async function prepare(words = ['elma', 'armut'], options = {}, owner = teacher) {
  const set = await owner.call('POST', 'sets', draftOf(words));
  return owner.call('POST', 'games', gameFrom(set.id, options));
}

async function openBoard(code) {
  const board = school.stranger();
  const opened = await board.call('POST', 'board/open', { code });
  board.headers.authorization = `Bearer ${opened.token}`;
  const append = (from, inputs, clockMs = 0) =>
    board.outcome('POST', `board/runs/${opened.id}/inputs`, { from, inputs, clockMs });
  return { board, opened, append };
}

describe('preparing', () => {
  it('draws the classic shape and a code for 30 days', async () => {
    const [starter] = (await teacher.call('GET', 'sets?scope=starter')).items;
    const game = await teacher.call('POST', 'games', gameFrom(starter.id, { teamNames: ['Mavi', 'Sarı'] }));
    const shape = [4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10];
    expect(game.setup.hands.map((hand) => hand.map(({ answer }) => answer.replaceAll(' ', '').length))).toEqual([
      shape,
      shape,
    ]);
    expect(game).toMatchObject({
      status: 'ready',
      teamNames: ['Mavi', 'Sarı'],
      code: expect.stringMatching(/^\d{6}$/),
    });
    expect((Date.parse(game.codeExpiresAt) - Date.parse(game.createdAt)) / 86_400_000).toBeCloseTo(30);
  });

  it('refuses a set with fewer words than teams', async () => {
    const set = await teacher.call('POST', 'sets', draftOf(['elma']));
    expect(await teacher.outcome('POST', 'games', gameFrom(set.id, { teamNames: ['A', 'B'] }))).toBe(
      'not-enough-words',
    );
  });

  it('freezes the words, and gives only an edited question a new revision', async () => {
    const first = await prepare(['elma', 'armut']);
    await teacher.call('PUT', `sets/${first.setId}`, { ...draftOf(['elma', 'kiraz']), revision: 1 });
    const second = await teacher.call('POST', 'games', gameFrom(first.setId));

    expect(wordsOf(await teacher.call('GET', `games/${first.id}`))).toEqual(['elma', 'armut']);
    expect(second.setup.hands[0]).toMatchObject([
      { questionId: 'q0', revision: 1 },
      { questionId: 'q1', revision: 2, answer: 'kiraz' },
    ]);
  });

  it('prefers words that the class has not seen, whoever taught it and however it is spelt', async () => {
    const words = ['kalem', 'silgi', 'tahta', 'kitap', 'çanta', 'resim', 'müzik', 'sınıf'];
    const teachers = [teacher, await school.teacher()];
    const seen = [];
    for (const [place, className] of ['7/Ç', '7-ç', '7 Ç', '7ç', '7/Ç', '7/Ç', '7/Ç', '7/Ç'].entries()) {
      const game = await prepare(words, { className, wordsPerTeam: 1 }, teachers[place % 2]);
      // Half are played, and half still wait.
      if (place < 4) await (await openBoard(game.code)).append(0, logOf('end-game'));
      seen.push(...wordsOf(game));
    }
    expect(seen.sort()).toEqual([...words].sort());
  });

  it('lists her games and her classes, newest first', async () => {
    const owner = await school.teacher();
    const games = [];
    for (const className of ['5/C', '5/Ç', '', '5-c']) games.push(await prepare(['elma'], { className }, owner));
    await (await openBoard(games[0].code)).append(0, logOf('end-game'));

    const classesOf = async (query) =>
      (await owner.call('GET', `games?${query}`)).items.map(({ className }) => className);
    expect(await classesOf('status=open')).toEqual(['5-c', '', '5/Ç']);
    expect(await classesOf('status=over')).toEqual(['5/C']);
    expect(await classesOf('className=5C')).toEqual(['5-c', '5/C']);
    expect(await owner.call('GET', 'class-names')).toEqual({ items: ['5-c', '5/Ç'], total: 2 });
  });
});

describe('the log', () => {
  it('gives the result by replay, and resumes on another board', async () => {
    const game = await prepare();
    const { append } = await openBoard(game.code);
    expect(await append(0, ONE_RIGHT, 250)).toBe(200);
    expect(await append(3, [], 400)).toBe(200);

    expect(await teacher.call('GET', `games/${game.id}`)).toMatchObject({
      status: 'playing',
      standings: [{ seat: 0, score: 300, rank: 1 }],
      result: { words: [{ word: 'ELMA', outcome: 'right', lettersOpened: 1, points: 300 }] },
    });
    expect((await openBoard(game.code)).opened).toMatchObject({ clockMs: 400, run: { inputs: ONE_RIGHT } });
  });

  it('counts an input once, however often it is sent', async () => {
    const game = await prepare();
    const { append } = await openBoard(game.code);
    await append(0, ONE_RIGHT.slice(0, 2));
    expect(await Promise.all([append(0, ONE_RIGHT), append(0, ONE_RIGHT), append(2, ONE_RIGHT.slice(2))])).toEqual([
      200, 200, 200,
    ]);
    expect((await openBoard(game.code)).opened.run.inputs).toEqual(ONE_RIGHT);
  });

  it('tells a board that another has played on', async () => {
    const { append } = await openBoard((await prepare()).code);
    await append(0, ONE_RIGHT);
    expect(await append(0, logOf('open-letter', 'start-guess', 'judge-wrong'))).toBe('log-diverged');
    expect(await append(1, [])).toBe('log-diverged');
    expect(await append(4, [])).toBe('log-diverged');
  });

  it.each([
    ['a verdict with no guess', logOf('open-letter', 'judge-right')],
    ['an unknown input', logOf('open-letter', 'constructor')],
    ['time running backwards', logOf('open-letter', 'open-letter').reverse()],
    ['a repeated id', logOf('open-letter', 'open-letter').map((input) => ({ ...input, id: 'same' }))],
  ])('refuses %s, and keeps none of its batch', async (_, inputs) => {
    const game = await prepare();
    expect(await (await openBoard(game.code)).append(0, inputs)).toBe('log-refused');
    expect((await openBoard(game.code)).opened.run.inputs).toEqual([]);
  });

  it("fills the answers table, and a correction after the end changes the answer's row", async () => {
    const game = await prepare(['elma']);
    const { append } = await openBoard(game.code);
    const log = logOf('start-guess', 'judge-wrong', 'end-game', 'flip-verdict');
    const answers = () => school.db.query('SELECT * FROM answers WHERE run_id = $1', [game.id]);
    const answer = {
      seat: 0,
      set_id: game.setId,
      question_id: 'q0',
      revision: 1,
      skill: `set:${game.setId}`,
      time_ms: 100,
    };

    await append(0, log.slice(0, 3));
    expect(await answers()).toMatchObject([{ ...answer, is_right: false }]);
    await append(3, log.slice(3));
    expect(await answers()).toMatchObject([{ ...answer, is_right: true }]);
    expect(await teacher.call('GET', `games/${game.id}`)).toMatchObject({
      status: 'finished',
      standings: [{ score: 400 }],
    });
    expect((await openBoard(game.code)).opened.token).toBeNull();

    await school.db.query("UPDATE runs SET last_played_at = '2020-01-01' WHERE id = $1", [game.id]);
    expect(await append(4, [{ ...log[3], id: 'late' }])).toBe('run-closed');
  });
});

describe('a code', () => {
  const tryCode = (code, client = school.stranger()) => client.outcome('POST', 'board/open', { code });

  it('opens its game and nothing else', async () => {
    const [game, other] = [await prepare(), await prepare()];
    const { board } = await openBoard(game.code);
    expect(await board.outcome('GET', `games/${game.id}`)).toBe('not-signed-in');
    expect(await board.outcome('POST', `board/runs/${other.id}/inputs`, { from: 0, inputs: [], clockMs: 0 })).toBe(
      'not-found',
    );
  });

  it('expires, while a board that was offline can still bring its result', async () => {
    const game = await prepare();
    const { append } = await openBoard(game.code);
    await school.db.query("UPDATE runs SET code_expires_at = '2020-01-01' WHERE id = $1", [game.id]);
    expect(await tryCode(game.code)).toBe('code-expired');
    expect((await teacher.call('GET', `games/${game.id}`)).code).toBeNull();
    expect(await append(0, ONE_RIGHT)).toBe(200);
  });

  it('stops with its boards when replaced, and when its game is deleted', async () => {
    const game = await prepare();
    const { append } = await openBoard(game.code);
    const { code } = await teacher.call('POST', `games/${game.id}/code`);
    expect([await tryCode(game.code), await append(0, []), await tryCode(code)]).toEqual([
      'code-unknown',
      'not-found',
      200,
    ]);
    await teacher.call('DELETE', `games/${game.id}`);
    expect(await tryCode(code)).toBe('code-unknown');
  });

  it('stops when its teacher is disabled', async () => {
    const owner = await school.teacher();
    const { code } = await prepare(['elma'], {}, owner);
    await (await school.admin()).call('PATCH', `users/${owner.session.user.id}`, { disabled: true });
    expect(await tryCode(code)).toBe('code-unknown');
  });

  it('cannot be guessed quickly, and a guesser does not shut out a board in use', async () => {
    const { code } = await prepare();
    await school.start();
    const [{ board }, { board: pupil }] = [await openBoard(code), await openBoard(code)];
    // No code starts with 0.
    const guess = (_, place) =>
      tryCode(`0${10_000 + place}`, school.stranger({ 'x-forwarded-for': `192.0.2.${place}` }));
    const guesses = await Promise.all(Array.from({ length: 40 }, guess));

    expect(guesses.filter((outcome) => outcome === 'code-unknown').length).toBeLessThan(20);
    expect(await tryCode(code)).toBe('too-many-attempts');
    for (let place = 0; place < 20; place++) await tryCode(`0${20_000 + place}`, pupil);
    expect([await tryCode(code, pupil), await tryCode(code, board)]).toEqual(['too-many-attempts', 200]);
  });
});

it('closes a run from older rules with what it had earned', async () => {
  await school.start();
  const owner = await school.teacher('eski');
  const game = await prepare(undefined, {}, owner);
  await (await openBoard(game.code)).append(0, ONE_RIGHT);
  await school.db.query('UPDATE runs SET rules_version = 0 WHERE id = $1', [game.id]);
  await school.start();

  const closed = await (await school.signIn('eski')).call('GET', `games/${game.id}`);
  expect(closed).toMatchObject({ status: 'closed', standings: [{ score: 300 }] });
  expect(await school.stranger().outcome('POST', 'board/open', { code: game.code })).toBe('run-closed');
});
