import { factOf } from '@teneffus/questions/arithmetic';
import { assign } from '../testing/assignments';
import { seatClass } from '../testing/classes';
import { RemoteGame } from '../testing/remote-game';
import { draftOf } from '../testing/samples';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
let teacher;

const RIVERS = ['Kızılırmak', 'Sakarya', 'Yeşilırmak', 'Seyhan', 'Ceyhan', 'Meriç'];
const typed = RIVERS.map((river, row) => ({
  id: `q${row}`,
  type: 'text',
  prompt: `Irmak ${row}`,
  answers: [river],
  explanation: `Çünkü ${river}`,
}));
const riverOf = ({ prompt }) => RIVERS[Number(prompt.slice(-1))];

async function setWork(work, questions = typed) {
  const { schoolClass, cards } = await seatClass(teacher, 2);
  const set = await teacher.call('POST', 'sets', draftOf([], { questions }));
  const terms = { title: 'Ödev', dueOn: '2999-01-01', setId: set.id, goal: { kind: 'right', count: 5 }, ...work };
  const { id: assignmentId } = await teacher.call('POST', `classes/${schoolClass.id}/assignments`, terms);
  const [pupil, classmate] = [await school.pupil(cards[0].code), await school.pupil(cards[1].code)];
  return { schoolClass, set, assignmentId, pupil, classmate, card: cards[0], pupilId: cards[0].pupilId };
}

const answersOf = (pupilId) =>
  school.db.query(
    'SELECT question_id, given, is_right, is_retry, assignment_id FROM answers WHERE pupil_id = $1 ORDER BY answered_at, number',
    [pupilId],
  );

const settle = (pupilId, settings) =>
  teacher.call('PATCH', `pupils/${pupilId}`, {
    settings: { pace: 'usual', largeText: false, fewerChoices: false, ...settings },
  });

beforeAll(async () => {
  await school.start();
  teacher = await school.teacher('sinif-ogretmeni');
});
afterAll(() => school.stop());

describe('the quiz', () => {
  it('shows a key only once it is answered, and marks a test by first tries', async () => {
    const { pupil, pupilId, assignmentId } = await setWork({ game: 'quiz', goal: { kind: 'answers', count: 4 } });
    const game = await RemoteGame.start(pupil, { assignmentId });
    for (const knows of [true, false, true, true]) {
      const river = riverOf((await game.turn([{ type: 'next' }, { type: 'deal' }])).question.face);
      expect(JSON.stringify(game.received)).not.toContain(river);
      const { question, view } = await game.answer(knows ? river.toLocaleUpperCase('tr') : 'Nil');
      expect([question.key.answers, view.round.right]).toEqual([[river], [knows]]);
    }
    const again = await game.turn([{ type: 'next' }, { type: 'second-go' }, { type: 'deal' }]);
    await game.answer(riverOf(again.question.face));
    const { review, goal } = await game.turn([{ type: 'next' }]);

    expect(review.map(({ first, second }) => [first.right, second?.right])).toEqual([
      [true, undefined],
      [false, true],
      [true, undefined],
      [true, undefined],
    ]);
    expect(goal).toEqual({ kind: 'answers', count: 4, done: 4 });
    expect((await answersOf(pupilId)).map((row) => row.is_retry)).toEqual([false, false, false, false, true]);
    expect((await pupil.call('GET', 'pupil/assignments')).items[0].progress.mark).toBe(75);
  });

  it('asks the whole class the same questions in a test, also across a break', async () => {
    const { pupil, classmate, assignmentId } = await setWork({ game: 'quiz', goal: { kind: 'answers', count: 3 } });
    const askedOf = async (client, sittings) => {
      const asked = [];
      for (const count of sittings) {
        const game = await RemoteGame.start(client, { assignmentId });
        for (let done = 0; done < count; done++) {
          asked.push((await game.turn([{ type: 'next' }, { type: 'deal' }])).view.round.questionId);
          await game.answer('Nil');
        }
        await game.turn([{ type: 'end' }]);
      }
      return asked.sort();
    };
    const hers = await askedOf(pupil, [1, 2]);
    expect(new Set(hers).size).toBe(3);
    expect(await askedOf(classmate, [3])).toEqual(hers);
  });

  it('follows her settings, and nobody else’s', async () => {
    const choice = {
      id: 'c',
      type: 'choice',
      prompt: 'Hangisi?',
      choices: RIVERS.slice(0, 4),
      answers: ['Seyhan'],
      seconds: 20,
    };
    const { pupil, classmate, pupilId, assignmentId } = await setWork({ game: 'quiz' }, [choice]);
    await settle(pupilId, { pace: 'double', fewerChoices: true });
    const dealt = async (client) => (await RemoteGame.start(client, { assignmentId })).turn([{ type: 'deal' }], 0);
    const [hers, his] = [await dealt(pupil), await dealt(classmate)];
    expect([hers.deadlineMs, hers.question.face.choices.length]).toEqual([40_000, 3]);
    expect(hers.question.face.choices).toContain('Seyhan');
    expect([his.deadlineMs, his.question.face.choices.length]).toEqual([20_000, 4]);
  });

  it('judges an open question as it was dealt, and ends when the teacher takes the rest away', async () => {
    const { pupil, set, assignmentId } = await setWork({ game: 'quiz' });
    const game = await RemoteGame.start(pupil, { assignmentId });
    const river = riverOf((await game.turn([{ type: 'deal' }])).question.face);
    await teacher.call('PUT', `sets/${set.id}`, { ...draftOf([]), revision: set.revision });
    expect((await game.answer(river)).view.round.right).toEqual([true]);
    expect((await game.turn([{ type: 'next' }, { type: 'deal' }])).view.phase).toBe('over');
    expect(await pupil.outcome('POST', 'pupil/runs', { assignmentId })).toBe('not-enough-questions');
  });
});

describe('a dropped connection', () => {
  async function atOpenQuestion() {
    const work = await setWork({ game: 'quiz' });
    const game = await RemoteGame.start(work.pupil, { assignmentId: work.assignmentId });
    const { runId, step, receipt, question } = await game.turn([{ type: 'deal' }]);
    const turn = { step, atMs: 900, moves: [{ type: 'answer', given: riverOf(question.face) }] };
    return { ...work, game, path: `pupil/runs/${runId}/turns`, turn, receipt };
  }

  it('counts an answer once, however often and however late it is sent, also across a restart', async () => {
    const { pupil, pupilId, path, turn, receipt, card, assignmentId } = await atOpenQuestion();
    const [first, second] = await Promise.all([pupil.call('POST', path, turn), pupil.call('POST', path, turn)]);
    expect(second.view).toEqual(first.view);
    await school.start();
    teacher = await school.signIn('sinif-ogretmeni');
    await school.stranger().call('POST', 'pupil/late-turns', { ...turn, receipt });
    const resumed = await RemoteGame.start(await school.pupil(card.code), { assignmentId });
    expect([resumed.now.runId, resumed.now.view]).toEqual([first.runId, first.view]);
    expect(await answersOf(pupilId)).toMatchObject([{ is_right: true, assignment_id: assignmentId }]);
  });

  it('delivers her answer by its receipt when another child has the computer', async () => {
    const { classmate, pupilId, turn, receipt } = await atOpenQuestion();
    expect(await classmate.outcome('POST', 'pupil/late-turns', { ...turn, receipt: `${receipt}x` })).toBe(
      'ticket-invalid',
    );
    expect((await classmate.send('POST', 'pupil/late-turns', { ...turn, receipt })).body).toBe('');
    await classmate.call('POST', 'pupil/late-turns', {
      atMs: 999,
      receipt,
      moves: [{ type: 'next' }, { type: 'deal' }, ...turn.moves],
    });
    expect(await answersOf(pupilId)).toMatchObject([{ is_right: true }]);
  });

  it('takes no answer after the deadline, and none from a device that is behind', async () => {
    const { pupil, pupilId, game, path, turn } = await atOpenQuestion();
    await game.turn(turn.moves, game.now.deadlineMs);
    await game.turn([{ type: 'next' }, { type: 'deal' }]);
    expect(await pupil.outcome('POST', path, turn)).toBe('log-diverged');
    expect(await answersOf(pupilId)).toMatchObject([{ given: null, is_right: false }]);
  });

  it('keeps an answer whose assignment was deleted meanwhile', async () => {
    const { pupil, pupilId, path, turn, assignmentId } = await atOpenQuestion();
    await teacher.call('DELETE', `assignments/${assignmentId}`);
    expect((await pupil.call('POST', path, turn)).goal).toBeNull();
    expect(await answersOf(pupilId)).toMatchObject([{ is_right: true, assignment_id: null }]);
  });
});

describe('the battle', () => {
  it('keeps her checkpoint and bestiary for any device', async () => {
    const { pupil, classmate, card } = await setWork({ game: 'quiz' });
    const game = await RemoteGame.start(pupil, { game: 'battle', skills: ['add-20'] });
    for (let id = await game.toNextBlow(); game.now.view.checkpoint.layer === 1; id = await game.toNextBlow()) {
      await game.answer(factOf(id).answer);
    }
    await game.turn([{ type: 'retire' }]);

    const elsewhere = await school.pupil(card.code);
    const { checkpoint, beaten } = await elsewhere.call('GET', 'pupil/campaign');
    expect([checkpoint.layer, beaten.reduce((sum, { wins }) => sum + wins, 0)]).toEqual([2, 10]);
    expect((await RemoteGame.start(elsewhere, { game: 'battle', skills: ['tables'] })).now.view.checkpoint).toEqual(
      checkpoint,
    );
    expect(await classmate.call('GET', 'pupil/campaign')).toMatchObject({ checkpoint: { layer: 1 }, beaten: [] });
  });

  it('goes on into an assignment, and books each answer where its question came from', async () => {
    const { pupil, pupilId, assignmentId } = await setWork({ game: 'battle' });
    const free = await RemoteGame.start(pupil, { game: 'battle', skills: ['tables'] });
    const sum = await free.toNextBlow();
    const game = await RemoteGame.start(pupil, { assignmentId });
    expect([game.now.runId, game.now.set]).toEqual([free.now.runId, null]);
    await game.answer('0');

    const id = await game.toNextBlow();
    expect(JSON.stringify(game.received)).not.toMatch(new RegExp(RIVERS.join('|')));
    const { verdict, face } = (await game.answer('Nil')).set.round;
    expect(verdict).toMatchObject({ right: false, answers: [riverOf(face)] });
    const unanswered = (await game.toNextBlow()) && riverOf(game.now.set.round.face);
    const { toPractise } = await game.turn([{ type: 'retire' }]);

    expect(JSON.stringify(game.received)).not.toContain(unanswered);
    expect(toPractise).toMatchObject({ facts: [sum], questions: [{ face }] });
    expect(await answersOf(pupilId)).toMatchObject([
      { question_id: sum, assignment_id: null },
      { question_id: id, assignment_id: assignmentId },
    ]);
  });
});

describe('the word game', () => {
  it('sends closed tiles, judges her guess, and has no clock to speak of for a pupil with no timer', async () => {
    const { pupil, pupilId, assignmentId } = await setWork({ game: 'word', goal: { kind: 'answers', count: 2 } });
    await settle(pupilId, { pace: 'off' });
    const game = await RemoteGame.start(pupil, { assignmentId });
    const { view, isUntimed } = await game.turn([], 1_000_000);
    expect(isUntimed).toBe(true);
    expect(JSON.stringify(game.received).toLocaleLowerCase('tr')).not.toMatch(
      new RegExp(RIVERS.join('|').toLocaleLowerCase('tr')),
    );
    const text = riverOf({ prompt: view.question.clue });
    await game.turn([{ type: 'start-guess' }]);
    await game.turn([{ type: 'write', text }, { type: 'submit' }], 3_000_000);
    expect(await answersOf(pupilId)).toMatchObject([{ is_right: true, assignment_id: assignmentId }]);
  });
});

describe('a test', () => {
  const TEST = { goal: { kind: 'answers', count: 2 } };
  const progressOn = async (pupil) => (await pupil.call('GET', 'pupil/assignments')).items[0].progress;

  it.each([
    ['quiz', [{ type: 'deal' }, { type: 'end' }]],
    ['battle', [{ type: 'proceed' }, { type: 'proceed' }, { type: 'deal' }, { type: 'retire' }]],
    ['word', [{ type: 'end-game' }]],
  ])('counts the question that she ends the %s on, and practice does not', async (game, moves) => {
    const [test, practice] = [await setWork({ game, ...TEST }), await setWork({ game })];
    for (const { pupil, assignmentId } of [test, test, test, practice]) {
      await (await RemoteGame.start(pupil, { assignmentId })).turn(moves);
    }
    expect(await progressOn(test.pupil)).toMatchObject({ done: 2, answered: 2, mark: 0 });
    expect(new Set((await answersOf(test.pupilId)).map((row) => row.question_id)).size).toBe(2);
    expect(await answersOf(practice.pupilId)).toEqual([]);
  });

  it('counts once a word that is shown because her time ran out', async () => {
    const { pupil, assignmentId } = await setWork({ game: 'word', ...TEST });
    const game = await RemoteGame.start(pupil, { assignmentId });
    expect((await game.turn([], game.now.deadlineMs)).view.lastWord.outcome).toBe('unanswered');
    await game.turn([{ type: 'end-game' }]);
    expect(await progressOn(pupil)).toMatchObject({ done: 1, answered: 1, mark: 0 });
  });

  it('opens at most half of a word', async () => {
    const lettersOpened = async (work) => {
      const { pupil, assignmentId } = await setWork({ game: 'word', ...work }, typed.slice(3, 5));
      const game = await RemoteGame.start(pupil, { assignmentId });
      const { view } = await game.turn(Array(4).fill({ type: 'open-letter' }));
      return [view.question.tiles.filter(({ text }) => text).length, view.allowed.includes('open-letter')];
    };
    expect(await lettersOpened(TEST)).toEqual([3, false]);
    expect(await lettersOpened({})).toEqual([4, true]);
  });

  it('takes a question that she missed in earlier work of the same battle for a first try', async () => {
    const { pupil, schoolClass, set, assignmentId } = await setWork({ game: 'battle' }, typed.slice(0, 1));
    const practice = await RemoteGame.start(pupil, { assignmentId });
    await practice.toNextBlow();
    await practice.answer('Nil');
    const terms = { game: 'battle', setId: set.id, goal: { kind: 'answers', count: 1 } };
    const test = await RemoteGame.start(pupil, { assignmentId: (await assign(teacher, schoolClass.id, terms)).id });
    await test.toNextBlow();
    expect((await test.answer('Nil')).goal.done).toBe(1);
  });

  it.each([
    ['deleted', 'DELETE', undefined],
    ['put off', 'PATCH', { opensOn: '2998-01-01' }],
  ])('deals no more of its set once it is %s', async (_, method, change) => {
    const { pupil, pupilId, assignmentId } = await setWork({ game: 'battle', ...TEST });
    const game = await RemoteGame.start(pupil, { assignmentId });
    await game.toNextBlow();
    await teacher.call(method, `assignments/${assignmentId}`, change);
    const { view } = await game.turn([{ type: 'answer', given: 'Nil' }, { type: 'proceed' }, { type: 'deal' }]);
    expect(view.phase.kind).toBe('dealing');
    expect(await answersOf(pupilId)).toHaveLength(1);
  });
});

it("keeps a pupil from a teacher's set, and from work that is not hers or not open yet", async () => {
  const { pupil, set } = await setWork({ game: 'quiz' });
  const other = await setWork({ game: 'quiz' });
  const early = await setWork({ game: 'quiz', opensOn: '2998-01-01' });
  expect(await pupil.outcome('POST', 'pupil/runs', { game: 'quiz', setId: set.id })).toBe('not-found');
  expect(await pupil.outcome('POST', 'pupil/runs', { assignmentId: other.assignmentId })).toBe('not-found');
  expect(await early.pupil.outcome('POST', 'pupil/runs', { assignmentId: early.assignmentId })).toBe('not-found');
});
