import { addDays } from '@teneffus/contracts';
import { assign, storeAnswers, workOf } from '../testing/assignments';
import { seatClass } from '../testing/classes';
import { draftOf } from '../testing/samples';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
let teacher, today, classId, pupilIds, cards, set;

const outcomeOf = async (change) =>
  teacher.outcome('POST', `classes/${classId}/assignments`, await workOf(teacher, change));
const titlesFor = async (place) =>
  (await (await school.pupil(cards[place].code)).call('GET', 'pupil/assignments')).items.map(({ title }) => title);
const test = (count) => ({ kind: 'answers', count });
const stars = (count) => ({ kind: 'stars', count });

beforeAll(async () => {
  await school.start();
  teacher = await school.teacher();
  ({ today } = await teacher.call('GET', 'school/today'));
});
afterAll(() => school.stop());

beforeEach(async () => {
  const seated = await seatClass(teacher, 3);
  [classId, cards, pupilIds] = [seated.schoolClass.id, seated.cards, seated.cards.map(({ pupilId }) => pupilId)];
  // Two words, one that is too short for the word game, and a half-typed row.
  set = await teacher.call('POST', 'sets', draftOf(['elma', 'armut', 'o', '']));
});

describe('setting work', () => {
  it('opens today for the whole class, and adapts unless it is a test', async () => {
    expect(await assign(teacher, classId)).toMatchObject({ opensOn: today, daysLeft: 7, pupilIds: null, adapts: true });
    expect((await assign(teacher, classId, { goal: test(5) })).adapts).toBe(false);
    expect((await assign(teacher, classId, { goal: test(5), adapts: true })).adapts).toBe(true);
  });

  it('needs a source that suits the game', async () => {
    const setId = set.id;
    for (const game of ['quiz', 'word', 'battle']) expect(await outcomeOf({ game, setId })).toBe(201);
    expect(await outcomeOf({ game: 'candy', goal: stars(6) })).toBe(201);
    for (const misfit of [
      ...[{ game: 'quiz' }, { game: 'word' }, { game: 'battle' }, { game: 'candy' }],
      { game: 'quiz', setId, skills: ['tables'] },
      { game: 'battle', setId, skills: ['tables'] },
      { game: 'candy', setId, goal: stars(6) },
      ...[{ goal: stars(6) }, { questionIds: ['q0'] }, { skills: ['tables', 'tables'] }],
    ]) {
      expect([misfit, await outcomeOf(misfit)]).toEqual([misfit, 'invalid-request']);
    }
    expect(await outcomeOf({ game: 'word', setId, questionIds: ['q2'] })).toBe('not-enough-questions');
  });

  it('refuses a goal that nobody could reach, also in a change', async () => {
    const [quiz, word] = ['quiz', 'word'].map((game) => ({ game, setId: set.id }));
    expect(await outcomeOf({ ...quiz, goal: test(4) })).toBe('goal-too-high');
    expect(await outcomeOf({ ...word, goal: test(3) })).toBe('goal-too-high');
    expect(await outcomeOf({ ...quiz, questionIds: ['q0'], goal: test(2) })).toBe('goal-too-high');
    expect(await outcomeOf({ game: 'candy', goal: stars(500) })).toBe('goal-too-high');
    const { id } = await assign(teacher, classId, { ...quiz, goal: test(3) });
    expect(await teacher.outcome('PATCH', `assignments/${id}`, { goalCount: 4 })).toBe('goal-too-high');
  });

  it('drops chosen questions that are gone from the set', async () => {
    const made = await assign(teacher, classId, { setId: set.id, questionIds: ['q1', 'q3', 'gone'] });
    expect(made.questionIds).toEqual(['q1']);
  });

  it('names what is wrong with its days', async () => {
    expect(await outcomeOf({ dueOn: today })).toBe(201);
    expect(await outcomeOf({ dueOn: addDays(today, -1) })).toBe('due-day-passed');
    expect(await outcomeOf({ opensOn: addDays(today, 8) })).toBe('due-before-opening');
    for (const dueOn of ['2999-02-30', '0000-01-01', '25.12.2999'])
      expect(await outcomeOf({ dueOn })).toBe('invalid-request');
  });

  it("takes neither another class's pupil nor a colleague's own set", async () => {
    const { cards: others } = await seatClass(teacher, 1);
    expect(await outcomeOf({ pupilIds: [others[0].pupilId] })).toBe('not-found');
    const theirs = await (await school.teacher()).call('POST', 'sets', draftOf(['kiraz']));
    expect(await outcomeOf({ setId: theirs.id })).toBe('not-found');
  });
});

describe('a pupil', () => {
  it('sees only work that is hers and has opened: the first due first, and the finished last', async () => {
    const done = await assign(teacher, classId, { title: 'Bitti', dueOn: today });
    await assign(teacher, classId, { title: 'Sonra' });
    await assign(teacher, classId, { title: 'Yalnız ona', dueOn: today, pupilIds: [pupilIds[0].toUpperCase()] });
    await assign(teacher, classId, { title: 'Yarın açılır', opensOn: addDays(today, 1) });
    await assign(teacher, (await seatClass(teacher, 1)).schoolClass.id, { title: 'Başka sınıfın' });
    await storeAnswers(school.db.manager, done.id, pupilIds[0], '+'.repeat(10));
    expect(await titlesFor(0)).toEqual(['Yalnız ona', 'Sonra', 'Bitti']);
    expect(await titlesFor(1)).toEqual(['Bitti', 'Sonra']);
  });

  it('is told nothing of who else was set it', async () => {
    await assign(teacher, classId, { pupilIds });
    const { items } = await (await school.pupil(cards[0].code)).call('GET', 'pupil/assignments');
    expect(Object.keys(items[0]).sort()).toEqual(['daysLeft', 'dueOn', 'game', 'goal', 'id', 'progress', 'title']);
  });
});

describe('an assignment', () => {
  it('changes only in what is sent', async () => {
    const made = await assign(teacher, classId, { pupilIds: [pupilIds[1]] });
    const changed = await teacher.call('PATCH', `assignments/${made.id}`, { title: 'Yeni', goalCount: 4 });
    expect(changed).toEqual({ ...made, title: 'Yeni', goal: { kind: 'right', count: 4 } });
    await teacher.call('PATCH', `assignments/${made.id}`, { pupilIds: null });
    expect(await teacher.call('GET', `assignments/${made.id}`)).toMatchObject({ title: 'Yeni', pupilCount: 3 });
  });

  it('is repeated a week later, with no progress', async () => {
    const made = await assign(teacher, classId, { pupilIds: [pupilIds[0]], goal: test(2) });
    await storeAnswers(school.db.manager, made.id, pupilIds[0], '++');
    const { id } = await teacher.call('POST', `assignments/${made.id}/repeat`);
    expect((await teacher.call('GET', `classes/${classId}/assignments`)).items).toMatchObject([
      {
        ...made,
        id,
        opensOn: addDays(today, 7),
        dueOn: addDays(today, 14),
        daysLeft: 14,
        isOpen: false,
        startedCount: 0,
      },
      { id: made.id, pupilCount: 1, startedCount: 1, finishedCount: 1 },
    ]);
  });

  it('outlasts its set being unshared or deleted, but is not set again', async () => {
    const colleague = await school.teacher();
    const shared = await colleague.call('POST', 'sets', draftOf(['kiraz']));
    await colleague.call('PUT', `sets/${shared.id}/sharing`, { shared: true });
    const made = [];
    for (const { id } of [shared, set]) made.push(await assign(teacher, classId, { game: 'quiz', setId: id }));
    await colleague.call('PUT', `sets/${shared.id}/sharing`, { shared: false });
    await teacher.call('DELETE', `sets/${set.id}`);

    expect(await titlesFor(0)).toHaveLength(2);
    const pupil = await school.pupil(cards[0].code);
    for (const { id } of made) {
      expect(await pupil.call('POST', 'pupil/runs', { assignmentId: id })).toMatchObject({ game: 'quiz' });
      expect((await teacher.call('GET', `assignments/${id}`)).set.isAvailable).toBe(false);
      expect(await teacher.outcome('PATCH', `assignments/${id}`, { goalCount: 20 })).toBe(200);
      expect(await teacher.outcome('POST', `assignments/${id}/repeat`)).toBe('set-withdrawn');
    }
    expect(await outcomeOf({ setId: set.id })).toBe('set-deleted');
  });

  it('leaves its answers behind when it is deleted', async () => {
    const { id } = await assign(teacher, classId);
    await storeAnswers(school.db.manager, id, pupilIds[0], '+-');
    await teacher.call('DELETE', `assignments/${id}`);
    expect(await titlesFor(0)).toEqual([]);
    expect(await school.db.query('SELECT 1 FROM answers WHERE pupil_id = $1', [pupilIds[0]])).toHaveLength(2);
  });

  it('of an archived class can be read and not changed', async () => {
    const { id } = await assign(teacher, classId);
    await school.db.query('UPDATE classes SET archived_at = now() WHERE id = $1', [classId]);
    expect(await teacher.outcome('GET', `assignments/${id}`)).toBe(200);
    expect(await teacher.outcome('GET', `classes/${classId}/marks`)).toBe(200);
    expect([
      await outcomeOf({}),
      await teacher.outcome('PATCH', `assignments/${id}`, { title: 'Yeni' }),
      await teacher.outcome('POST', `assignments/${id}/repeat`),
      await teacher.outcome('DELETE', `assignments/${id}`),
    ]).toEqual(Array(4).fill('class-archived'));
  });
});

// Only a Postgres server runs the two at once.
it('sets work while a board game is being prepared from the same set', async () => {
  const { schoolClass } = await seatClass(teacher, 2);
  const questions = [{ id: 'q', type: 'boolean', prompt: 'Van bir göl mü?', answers: ['true'] }];
  const { id: setId } = await teacher.call('POST', 'sets', draftOf([], { questions }));
  const classList = { classId: schoolClass.id, teams: [schoolClass.pupils.map(({ id }) => id)] };
  const work = await workOf(teacher, { game: 'quiz', setId });
  for (let round = 0; round < 5; round++) {
    const outcomes = await Promise.all([
      teacher.send('POST', `classes/${schoolClass.id}/assignments`, work),
      teacher.send('POST', 'games', { game: 'class-battle', setId, classList }),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual([201, 201]);
  }
});
