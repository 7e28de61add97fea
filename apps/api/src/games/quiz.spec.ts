import { gameDetailSchema } from '@teneffus/contracts';
import { Table } from '@teneffus/engine/testing';
import { QuizDealer, quizGame } from '@teneffus/games/quiz';
import { draftOf } from '../testing/samples';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
let teacher;
beforeAll(async () => {
  await school.start();
  teacher = await school.teacher();
});
afterAll(() => school.stop());

const RIGHT = '<b>"=1+1"</b>';
const choice = (id, more = {}) => ({
  ...{ id, type: 'choice', prompt: `Soru ${id}` },
  ...{ choices: [RIGHT, 'iki', 'üç', 'dört'], answers: [RIGHT], ...more },
});
const TYPED = { id: 'typed', type: 'text', prompt: 'Başkent?', answers: ['Ankara'] };

const createSet = (questions) => teacher.call('POST', 'sets', draftOf([], { questions }));
const quizFrom = (setId, options = {}) => ({
  ...{ game: 'quiz', setId, className: '', teamNames: ['Mavi', 'Sarı'] },
  ...{ questionCount: 10, thinkSeconds: 20, secondGo: true, ...options },
});
const prepare = async (questions, options) =>
  teacher.call('POST', 'games', quizFrom((await createSet(questions)).id, options));
const idsOf = (game) => game.setup.set.questions.map(({ id }) => id);

/** Opens a game by its code, and plays it as a board does, up to its first question. */
async function openBoard({ code }) {
  const client = school.stranger();
  const { id, token, run } = await client.call('POST', 'board/open', { code });
  client.headers.authorization = `Bearer ${token}`;
  const table = new Table(quizGame, run.setup, run.seed);
  const dealer = () => new QuizDealer(run.setup, run.seed, table.inputs);
  const board = {
    table,
    press(type) {
      table.send({ type });
      if (table.view().phase === 'dealing') table.send(dealer().ask(table.view().dueQuestionId));
    },
    show: (...cards) => cards.forEach((given, seat) => given && table.send(dealer().judge(given, seat))),
    save: (inputs = table.inputs) =>
      client.outcome('POST', `board/runs/${id}/inputs`, { from: 0, inputs, clockMs: table.nowMs }),
  };
  board.press('next');
  return board;
}

const savedLog = async ({ code }) => (await school.stranger().call('POST', 'board/open', { code })).run.inputs;

describe('preparing a quiz', () => {
  it('deals only what a card answers, and lists the game', async () => {
    const game = await prepare([TYPED, choice('a'), { id: 'b', type: 'boolean', prompt: '?', answers: ['false'] }]);
    expect(idsOf(game).sort()).toEqual(['a', 'b']);
    expect(gameDetailSchema.parse(game)).toEqual(game);
    expect((await teacher.call('GET', 'games')).items[0]).toMatchObject({ id: game.id, game: 'quiz', status: 'ready' });
  });

  it('refuses a set that has nothing for the cards', async () => {
    const { id } = await createSet([TYPED]);
    expect(await teacher.outcome('POST', 'games', quizFrom(id))).toBe('not-enough-questions');
  });

  it.each([
    ['questionCount', 51],
    ['thinkSeconds', 0],
    ['teamNames', [...'ABCDEFG']],
    ['game', 'chess'],
  ])('names a bad %s', async (field, value) => {
    const { body } = await teacher.send('POST', 'games', quizFrom(crypto.randomUUID(), { [field]: value }));
    expect(body).toMatchObject({ code: 'invalid-request', issues: [{ path: field }] });
  });

  it('freezes the questions, and gives an edited one a new revision', async () => {
    const first = await prepare([choice('a')]);
    const edited = draftOf([], { questions: [choice('a', { answers: ['iki'] })] });
    await teacher.call('PUT', `sets/${first.setId}`, { ...edited, revision: 1 });
    const second = await teacher.call('POST', 'games', quizFrom(first.setId));

    expect((await teacher.call('GET', `games/${first.id}`)).setup).toEqual(first.setup);
    expect(second.setup.set.questions).toMatchObject([{ revision: 2, answers: ['iki'] }]);
  });

  it('prefers questions that the class has not met', async () => {
    const { id } = await createSet([...'abcdef'].map((letter) => choice(letter)));
    const seen = [];
    for (const className of ['6/B', '6-b', '6 B']) {
      seen.push(...idsOf(await teacher.call('POST', 'games', quizFrom(id, { className, questionCount: 2 }))));
    }
    expect(seen.sort().join('')).toBe('abcdef');
  });
});

describe("a quiz's log", () => {
  it('gives the standings and the answers, follows a correction, and resumes on another board', async () => {
    const game = await prepare([choice('a', { tags: ['toplama'] })], { teamNames: ['Mavi', 'Sarı', 'Mor'] });
    const board = await openBoard(game);
    const answers = () => school.db.query('SELECT * FROM answers WHERE run_id = $1 ORDER BY number', [game.id]);
    const row = { set_id: game.setId, question_id: 'a', revision: 1, skill: 'toplama', time_ms: 20_000 };

    board.table.wait(21_000);
    board.show('üç', 'iki', null);
    expect(await board.save()).toBe(200);
    expect(await answers()).toEqual([]);
    board.press('reveal');
    await board.save();
    board.show(null, RIGHT);
    expect(await board.save()).toBe(200);
    expect(await answers()).toMatchObject([
      { ...row, seat: 0, given: 'üç', is_right: false },
      { ...row, seat: 1, given: RIGHT, is_right: true },
      { ...row, seat: 2, given: null, is_right: false },
    ]);
    expect(await savedLog(game)).toEqual(board.table.inputs);

    ['next', 'second-go'].forEach(board.press);
    board.show(RIGHT, RIGHT, 'iki');
    ['reveal', 'next'].forEach(board.press);
    expect(await board.save()).toBe(200);
    const over = await teacher.call('GET', `games/${game.id}`);
    expect(gameDetailSchema.parse(over)).toEqual(over);
    expect(over.status).toBe('finished');
    expect(over.result.standings).toMatchObject([
      { seat: 1, score: 100, rank: 1, fixedCount: 0 },
      { seat: 0, score: 0, rank: 2, fixedCount: 1 },
      { seat: 2, score: 0, rank: 2, fixedCount: 0 },
    ]);
    expect(await answers()).toHaveLength(6);
  });

  it.each([
    ['a wrong card called right', 'answered', { right: true }, 'log-refused'],
    ['a card that the question lacks', 'answered', { given: 'beş' }, 'log-refused'],
    ['an answer with no card', 'answered', { given: undefined }, 'log-refused'],
    ['a team that does not play', 'answered', { by: 2 }, 'log-refused'],
    ['no team', 'answered', { by: undefined }, 'log-refused'],
    ['another question', 'asked', { question: { id: 'z', revision: 1, skill: 's' } }, 'log-refused'],
    ['no question', 'asked', { question: undefined }, 'log-refused'],
    ['a longer clock', 'asked', { limitMs: 60_000 }, 'log-refused'],
    ['other letters', 'asked', { order: [3, 2, 1, 0] }, 'log-refused'],
    ['a character that cannot be stored', 'next', { given: '\0' }, 'invalid-request'],
    ['an endless answer', 'answered', { given: 'a'.repeat(501) }, 'invalid-request'],
  ])('is refused whole with %s', async (_, type, change, outcome) => {
    const game = await prepare([choice('a')]);
    const board = await openBoard(game);
    board.show('iki');
    const altered = board.table.inputs.map((input) => (input.type === type ? { ...input, ...change } : input));
    expect(await board.save(altered)).toBe(outcome);
    expect(await savedLog(game)).toEqual([]);
  });
});
