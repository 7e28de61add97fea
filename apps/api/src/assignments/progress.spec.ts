import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { CandyWinRow } from '../candy/candy-win.entity';
import { assign, storeAnswers } from '../testing/assignments';
import { seatClass } from '../testing/classes';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
let teacher, classId, pupilIds, cards;

const answer = ({ id }, place, verdicts) => storeAnswers(school.db.manager, id, pupilIds[place], verdicts);
const workOn = async ({ id }) => (await teacher.call('GET', `assignments/${id}`)).work;
const homeOf = async (place) => (await (await school.pupil(cards[place].code)).call('GET', 'pupil/assignments')).items;
const moveTo = (zone) => school.db.query('UPDATE school SET time_zone = $1', [zone]);
const win = (levelId, stars) =>
  school.db.manager.insert(CandyWinRow, {
    ...{ id: randomUUID(), pupilId: pupilIds[0], mode: 'classic', levelId, stars, score: 1, wonAt: new Date() },
  });

/** She signs in again, since her session may have ended meanwhile. */
async function setClock(time) {
  jest.setSystemTime(new Date(time));
  teacher = await school.signIn('ogretmen');
}

beforeAll(async () => {
  await school.start();
  await school.teacher('ogretmen');
  const timers = ['Timeout', 'Interval', 'Immediate'].flatMap((name) => [`set${name}`, `clear${name}`]);
  jest.useFakeTimers({ doNotFake: [...timers, 'nextTick', 'queueMicrotask', 'hrtime', 'performance'] });
});
afterAll(() => {
  jest.useRealTimers();
  return school.stop();
});

beforeEach(async () => {
  await moveTo('Europe/Istanbul');
  await setClock('2030-03-04T09:00Z');
  const seated = await seatClass(teacher, 5);
  [classId, cards, pupilIds] = [seated.schoolClass.id, seated.cards, seated.cards.map(({ pupilId }) => pupilId)];
});

describe('progress', () => {
  it('agrees with counting the answers one by one, over two runs', async () => {
    const run = fc.string({ unit: fc.constantFrom(...'++-rw'), minLength: 1, maxLength: 7 });
    const samples = fc.sample(fc.tuple(run, run), { seed: 6, numRuns: 20 });
    const times = ['2030-03-04T09:00:00.000Z', '2030-03-04T09:01:00.000Z'];
    for (const [kind, counts, earns] of [
      ['right', /[+r]/g, /[+r]/],
      ['answers', /[+-]/g, /\+/],
    ]) {
      for (let from = 0; from < samples.length; from += 5) {
        const pupils = samples.slice(from, from + 5);
        const made = await assign(teacher, classId, { goal: { kind, count: 4 } });
        for (const [turn, time] of times.entries()) {
          jest.setSystemTime(new Date(time));
          for (const [place, runs] of pupils.entries()) await answer(made, place, runs[turn]);
        }
        const expected = pupils.map((runs) => {
          const all = runs.join('');
          const counted = [...all.matchAll(counts)].slice(0, 4);
          return {
            ...{ done: counted.length, mark: 25 * counted.filter(([verdict]) => earns.test(verdict)).length },
            ...{ answered: all.length, right: all.replace(/[-w]/g, '').length, lastPlayedAt: times[1] },
            finishedAt: counted[3] ? times[Number(counted[3].index >= runs[0].length)] : null,
          };
        });
        expect(await workOn(made)).toMatchObject(expected);
      }
    }
  });

  it('follows a corrected answer', async () => {
    const made = await assign(teacher, classId, { goal: { kind: 'answers', count: 3 } });
    await answer(made, 0, '+--');
    expect((await workOn(made))[0].mark).toBe(33);
    await school.db.query('UPDATE answers SET is_right = true WHERE assignment_id = $1 AND number = 1', [made.id]);
    expect((await workOn(made))[0].mark).toBe(67);
  });

  it("counts a level's best stars once, and none from before the assignment", async () => {
    await win(9, 3);
    await setClock('2030-03-04T10:00Z');
    const made = await assign(teacher, classId, { game: 'candy', goal: { kind: 'stars', count: 4 } });
    for (const [minute, stars] of [2, 1, 3, 3].entries()) {
      jest.setSystemTime(new Date(`2030-03-04T10:0${minute}Z`));
      await win(1, stars);
    }
    expect((await workOn(made))[0]).toMatchObject({ done: 3, mark: 75, finishedAt: null });
    await win(9, 3);
    expect((await workOn(made))[0]).toMatchObject({ done: 4, mark: 100, state: 'finished' });
  });

  it('tells who is done, stuck, playing, paused or yet to start', async () => {
    const made = await assign(teacher, classId, { goal: { kind: 'right', count: 5 } });
    await answer(made, 3, '+-');
    await setClock('2030-03-04T09:10Z');
    await answer(made, 0, '+++++---');
    await answer(made, 1, '++-w+-');
    await answer(made, 2, '---+++');
    const states = (await workOn(made)).map(({ state }) => state);
    expect(states).toEqual(['finished', 'stuck', 'playing', 'paused', 'not-started']);
  });
});

describe.each([
  ['Europe/Istanbul', '2030-03-10T21:00Z'],
  ['Pacific/Kiritimati', '2030-03-10T10:00Z'],
  // Its clocks go forward that day.
  ['America/Los_Angeles', '2030-03-11T07:00Z'],
])('in %s', (zone, midnight) => {
  const justBefore = Date.parse(midnight) - 1;
  beforeEach(() => moveTo(zone));

  it("work is on time until the school's midnight", async () => {
    const made = await assign(teacher, classId, { dueOn: '2030-03-10', goal: { kind: 'right', count: 1 } });
    await setClock(justBefore);
    await answer(made, 0, '+');
    expect(await homeOf(1)).toMatchObject([{ daysLeft: 0 }]);
    expect((await workOn(made)).some(({ isLate }) => isLate)).toBe(false);

    await setClock(midnight);
    await answer(made, 1, '+');
    expect(await teacher.call('GET', 'school/today')).toEqual({ today: '2030-03-11' });
    expect(await homeOf(2)).toMatchObject([{ daysLeft: -1 }]);
    expect((await workOn(made)).map(({ isLate }) => isLate)).toEqual([false, true, true, true, true]);
  });

  it("work opens, and stars begin to count, at the school's midnight", async () => {
    const days = { opensOn: '2030-03-11', dueOn: '2030-03-12' };
    await assign(teacher, classId, { game: 'candy', goal: { kind: 'stars', count: 9 }, ...days });
    await setClock(justBefore);
    await win(1, 3);
    expect(await homeOf(0)).toEqual([]);
    await setClock(midnight);
    await win(2, 2);
    expect(await homeOf(0)).toMatchObject([{ daysLeft: 1, progress: { done: 2 } }]);
  });
});

describe('as the weeks pass', () => {
  it('her home drops finished work after one, and overdue work after four', async () => {
    await answer(await assign(teacher, classId, { dueOn: '2030-03-04' }), 0, '+'.repeat(10));
    const shown = async (time) => {
      await setClock(time);
      return [(await homeOf(0)).length, (await homeOf(1)).length];
    };
    expect(await shown('2030-03-10T09:00Z')).toEqual([1, 1]);
    expect(await shown('2030-04-01T09:00Z')).toEqual([0, 1]);
    expect(await shown('2030-04-02T09:00Z')).toEqual([0, 0]);
  });

  it('old work keeps its day in a change, and is repeated on the same weekday to come', async () => {
    const { id, dueOn } = await assign(teacher, classId, { dueOn: '2030-03-08' });
    await setClock('2030-03-22T09:00Z');
    expect(await teacher.outcome('PATCH', `assignments/${id}`, { title: 'Eski', dueOn })).toBe(200);
    const next = await teacher.call('POST', `assignments/${id}/repeat`);
    expect(next).toMatchObject({ opensOn: '2030-03-25', dueOn: '2030-03-29' });
  });
});

describe('the mark sheet', () => {
  it('tells a 0 from work not begun or not set, and averages only marks', async () => {
    const test = await assign(teacher, classId, { dueOn: '2030-03-05', goal: { kind: 'answers', count: 3 } });
    const extra = await assign(teacher, classId, { dueOn: '2030-03-09', pupilIds: pupilIds.slice(0, 2) });
    await assign(teacher, classId, { opensOn: '2030-03-10' });
    await answer(test, 0, '++-');
    await answer(extra, 0, '+++');
    await setClock('2030-03-06T09:00Z');
    await answer(test, 1, '---');

    const sheet = await teacher.call('GET', `classes/${classId}/marks`);
    expect(sheet.assignments.map(({ id }) => id)).toEqual([test.id, extra.id]);
    expect(sheet.rows.map(({ pupil }) => pupil.id)).toEqual(pupilIds);
    const mark = (mark, isFinished, isLate) => ({ mark, isFinished, isLate });
    expect(sheet.rows.slice(0, 3)).toMatchObject([
      { marks: [mark(67, true, false), mark(30, false, false)], average: 48.5 },
      { marks: [mark(0, true, true), 'not-started'], average: 0 },
      { marks: ['not-started', 'not-set'], average: null },
    ]);
    const averageIn = async (range) => (await teacher.call('GET', `classes/${classId}/marks?${range}`)).rows[0].average;
    expect([await averageIn('to=2030-03-05'), await averageIn('from=2030-03-09')]).toEqual([67, 30]);
  });
});
