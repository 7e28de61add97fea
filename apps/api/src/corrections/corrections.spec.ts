import { Table } from '@teneffus/engine/testing';
import { QuizDealer, quizGame } from '@teneffus/games/quiz';
import { assign } from '../testing/assignments';
import { seatClass } from '../testing/classes';
import { RemoteGame } from '../testing/remote-game';
import { draftOf } from '../testing/samples';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
let teacher, colleague;
beforeAll(async () => {
  await school.start();
  [teacher, colleague] = [await school.teacher(), await school.teacher()];
});
afterAll(() => school.stop());

const CAPITAL = {
  id: 'q',
  type: 'choice',
  prompt: 'Başkent?',
  choices: ['Ankara', 'Bursa', 'Van'],
  answers: ['Bursa'],
};
const RIVER = { id: 'q', type: 'text', prompt: 'En uzun ırmak?', answers: ['Kızılırmak'] };
const SUM = { id: 'q', type: 'number', prompt: 'Bir düzine?', answers: ['10'] };

async function setOf(owner, question, shared = true) {
  const { id } = await owner.call('POST', 'sets', draftOf([], { questions: [question] }));
  await owner.call('PUT', `sets/${id}/sharing`, { shared });
  return id;
}

async function edit(owner, setId, change) {
  const set = await owner.call('GET', `sets/${setId}`);
  await owner.call('PUT', `sets/${setId}`, { ...set, questions: [{ ...set.questions[0], ...change }] });
}

/** A new class with a one-question test on the set, in which the first pupils have given `answers`. */
async function classOn(owner, setId, answers) {
  const { schoolClass, cards } = await seatClass(owner, answers.length + 2);
  const work = { game: 'quiz', setId, goal: { kind: 'answers', count: 1 } };
  const { id: assignmentId } = await assign(owner, schoolClass.id, work);
  const devices = await Promise.all(cards.map(({ code }) => school.pupil(code)));
  let place = 0;
  const nextAnswers = async (given) => {
    const game = await RemoteGame.start(devices[place++], { assignmentId });
    await game.turn([{ type: 'next' }, { type: 'deal' }]);
    const { view, question } = await game.answer(given);
    return { right: view.round.right[0], key: question.key.answers };
  };
  for (const given of answers) await nextAnswers(given);
  const markOn = async (device) => (await device.call('GET', 'pupil/assignments')).items[0].progress.mark;
  return { ...schoolClass, nextAnswers, marks: () => Promise.all(devices.slice(0, place).map(markOn)) };
}

const request = (setId, change) => ['POST', 'corrections', { setId, questionId: 'q', revision: 1, ...change }];
const correct = (by, setId, change) => by.call(...request(setId, change));
const keyIn = async (setId) => (await teacher.call('GET', `sets/${setId}`)).questions[0].answers;
const share = ({ id }, by, { session }) =>
  by.call('PUT', `classes/${id}/sharing`, { userId: session.user.id, teaches: true });

it('rates a pupil again, so that wrong keys do not leave her struggling', async () => {
  const questions = Array.from({ length: 8 }, (_, place) => ({ ...SUM, id: `q${place}`, prompt: `Düzine ${place}` }));
  const { id: setId } = await teacher.call('POST', 'sets', draftOf([], { questions }));
  const { schoolClass, cards } = await seatClass(teacher, 1);
  const work = await assign(teacher, schoolClass.id, { game: 'quiz', setId, goal: { kind: 'answers', count: 8 } });
  const game = await RemoteGame.start(await school.pupil(cards[0].code), { assignmentId: work.id });
  for (let left = questions.length; left > 0; left--) {
    await game.turn([{ type: 'next' }, { type: 'deal' }, { type: 'answer', given: '12' }]);
  }
  const result = async () => (await teacher.call('GET', `classes/${schoolClass.id}/report`)).pupils[0].skills[0];
  expect(await result()).toMatchObject({ right: 0, standing: 'struggling' });
  for (const { id } of questions) await correct(teacher, setId, { questionId: id, answers: ['12'] });
  expect(await result()).toMatchObject({ right: 8, standing: 'secure' });
});

describe('in her own set', () => {
  it("changes the marks in all her classes and nobody else's, and mends the question", async () => {
    const setId = await setOf(teacher, CAPITAL);
    const first = await classOn(teacher, setId, ['Ankara', 'Bursa', 'Van']);
    await edit(teacher, setId, { explanation: '1923’ten beri', choices: ['Van', 'Bursa', 'Ankara'] });
    const second = await classOn(teacher, setId, ['Ankara']);
    const foreign = await classOn(colleague, setId, ['Ankara', 'Bursa']);

    expect(await correct(teacher, setId, { answers: ['Ankara'] })).toEqual({ nowRight: 2, nowWrong: 1, set: 'mended' });
    expect([await first.marks(), await second.marks(), await foreign.marks()]).toEqual([[100, 0, 0], [100], [0, 100]]);
    expect(await keyIn(setId)).toEqual(['Ankara']);
    const [hard] = (await teacher.call('GET', `classes/${first.id}/report`)).questions;
    expect(hard.source.content.answers).toEqual(['Ankara']);
    expect(hard.wrongAnswers.map(({ given }) => given)).toEqual(['Bursa', 'Van']);

    expect(await correct(teacher, setId, { answers: ['Ankara'] })).toMatchObject({ nowRight: 0, nowWrong: 0 });
    expect(await correct(teacher, setId, { answers: ['Bursa'] })).toMatchObject({ nowRight: 1, nowWrong: 2 });
  });

  it('gives way to what she types in the editor afterwards', async () => {
    const setId = await setOf(teacher, SUM);
    const hers = await classOn(teacher, setId, ['12']);
    await correct(teacher, setId, { answers: ['12'] });
    await edit(teacher, setId, { answers: ['10'] });
    expect(await hers.nextAnswers('10')).toEqual({ right: true, key: ['10'] });
    expect(await hers.marks()).toEqual([100, 100]);
  });

  it('leaves alone a question that now asks something else', async () => {
    const setId = await setOf(teacher, SUM);
    const hers = await classOn(teacher, setId, ['12']);
    await edit(teacher, setId, { prompt: 'Bir deste?' });
    await hers.nextAnswers('10');
    expect(await correct(teacher, setId, { answers: ['12'] })).toEqual({ nowRight: 1, nowWrong: 0, set: 'edited' });
    expect([await keyIn(setId), await hers.marks()]).toEqual([['10'], [100, 100]]);
  });

  it('takes nothing away when one more answer counts, though the set has become stricter', async () => {
    const { id: setId } = await teacher.call(
      'POST',
      'sets',
      draftOf([], { questions: [RIVER], forgivesLetters: true }),
    );
    const hers = await classOn(teacher, setId, ['kizilirmak', 'Halys', 'HALYS', 'Nil']);
    await teacher.call(
      'PUT',
      `sets/${setId}`,
      draftOf([], { questions: [RIVER], forgivesLetters: false, revision: 1 }),
    );
    expect(await correct(teacher, setId, { accept: 'Halys' })).toMatchObject({ nowRight: 2, nowWrong: 0 });
    expect([await keyIn(setId), await hers.marks()]).toEqual([
      ['Kızılırmak', 'Halys'],
      [100, 100, 100, 0],
    ]);
  });
});

describe("in a colleague's set", () => {
  it("holds for her pupils' later answers, also in a new class and after the owner's small edit", async () => {
    const setId = await setOf(colleague, CAPITAL);
    const hers = await classOn(teacher, setId, ['Ankara']);
    const foreign = await classOn(colleague, setId, []);
    expect(await correct(teacher, setId, { answers: ['Ankara'] })).toEqual({
      nowRight: 1,
      nowWrong: 0,
      set: 'not-mine',
    });
    expect(await hers.nextAnswers('Bursa')).toEqual({ right: false, key: ['Ankara'] });
    expect(await hers.marks()).toEqual([100, 0]);
    expect(await foreign.nextAnswers('Bursa')).toEqual({ right: true, key: ['Bursa'] });

    await edit(colleague, setId, { tags: ['şehirler'] });
    expect(await (await classOn(teacher, setId, ['Ankara'])).marks()).toEqual([100]);
    expect(await keyIn(setId)).toEqual(['Bursa']);
  });

  it('is open to the other teacher of a shared class, even if the set is private, and the later one wins', async () => {
    const setId = await setOf(colleague, SUM, false);
    const theirs = await classOn(colleague, setId, ['12', '20']);
    expect(await teacher.outcome(...request(setId, { answers: ['20'] }))).toBe('not-found');
    await share(theirs, colleague, teacher);
    await correct(teacher, setId, { answers: ['20'] });
    expect(await theirs.marks()).toEqual([0, 100]);
    await correct(colleague, setId, { answers: ['12'] });
    await theirs.nextAnswers('12');
    expect(await theirs.marks()).toEqual([100, 0, 100]);
  });
});

it('outlasts the replay of a board game that was dealt before it, and reaches the next one', async () => {
  const setId = await setOf(colleague, CAPITAL);
  const { id: classId, pupils } = (await seatClass(teacher, 3)).schoolClass;
  const prepare = () =>
    teacher.call('POST', 'games', {
      ...{ game: 'quiz', setId, className: '', questionCount: 1, thinkSeconds: 20, secondGo: false },
      ...{ teamNames: ['Mavi', 'Sarı', 'Mor'], classList: { classId, teams: pupils.map(({ id }) => [id]) } },
    });
  const { id, token, run } = await school.stranger().call('POST', 'board/open', { code: (await prepare()).code });
  const board = school.stranger({ authorization: `Bearer ${token}` });
  const table = new Table(quizGame, run.setup, run.seed);
  const dealer = () => new QuizDealer(run.setup, run.seed, table.inputs);
  const savedVerdicts = async () => {
    await board.call('POST', `board/runs/${id}/inputs`, { from: 0, inputs: table.inputs, clockMs: table.nowMs });
    const rows = await school.db.query('SELECT is_right FROM answers WHERE run_id = $1 ORDER BY number', [id]);
    return rows.map((row) => row.is_right);
  };
  table.send({ type: 'next' });
  table.send(dealer().ask('q'));
  ['Ankara', 'Bursa', 'Van'].forEach((given, seat) => table.send(dealer().judge(given, seat)));
  table.send({ type: 'reveal' });
  expect(await savedVerdicts()).toEqual([false, true, false]);

  await correct(teacher, setId, { answers: ['Ankara'] });
  table.send(dealer().judge('Ankara', 2));
  expect(await savedVerdicts()).toEqual([true, false, true]);
  expect((await prepare()).setup.set.questions[0].answers).toEqual(['Ankara']);
});

it('follows a pupil who has moved, and leaves an archived class as it was', async () => {
  const setId = await setOf(teacher, SUM);
  const old = await classOn(teacher, setId, ['12', '12']);
  const { schoolClass: next } = await seatClass(teacher, 0);
  await teacher.call('POST', `classes/${old.id}/moves`, { pupilIds: [old.pupils[0].id], toClassId: next.id });
  await teacher.call('POST', 'classes/year-end', { classes: [{ id: old.id, from: old.name, to: null }] });
  expect(await correct(teacher, setId, { accept: '12' })).toMatchObject({ nowRight: 1 });
  expect(await teacher.call('GET', `classes/${next.id}/report`)).toMatchObject({ answered: 1, right: 1 });
  expect(await teacher.call('GET', `classes/${old.id}/report`)).toMatchObject({ answered: 1, right: 0 });
});

it.each([
  [CAPITAL, { answers: ['İzmir'] }, 'answer-not-a-choice'],
  [CAPITAL, { accept: 'Van' }, 'Only a typed answer'],
  [SUM, { accept: 'on iki' }, 'not-a-number'],
  [RIVER, { answers: ['x'.repeat(201)] }, 'Too big'],
  [RIVER, { answers: ['Nil'], accept: 'Nil' }, 'either'],
  [RIVER, { accept: 'Nil', revision: 2 }, 'No such question'],
])('refuses a key that cannot be (%#)', async (question, change, cause) => {
  const setId = await setOf(teacher, question);
  await classOn(teacher, setId, question.answers);
  expect((await teacher.send(...request(setId, change))).body.message).toContain(cause);
  expect(await keyIn(setId)).toEqual(question.answers);
});
