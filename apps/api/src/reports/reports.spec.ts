import { randomUUID } from 'node:crypto';
import { addDays, classReportSchema, pupilReportSchema } from '@teneffus/contracts';
import { Random } from '@teneffus/engine';
import { factOf, SKILLS } from '@teneffus/questions/arithmetic';
import { AssignmentRow } from '../assignments/assignment.entity';
import { PupilRow } from '../classes/class.entities';
import { AbilityRow } from '../learning/learning.entities';
import { schoolToday } from '../school/calendar';
import { publish } from '../sets/publish';
import { SetRow } from '../sets/set.entities';
import { storePastAnswers, sumAnswer } from '../testing/answers';
import { seatClass } from '../testing/classes';
import { draftOf } from '../testing/samples';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
let teacher, today;

beforeAll(async () => {
  await school.start();
  teacher = await school.teacher();
  today = await schoolToday(school.db.manager);
});
afterAll(() => school.stop());

const store = (answers) => storePastAnswers(school.db.manager, answers.flat(3));
const times = (count, make) => Array.from({ length: count }, (_, place) => make(place));
/** The school is in Istanbul. */
const at = (daysAgo, time = '10:00') => ({ answeredAt: new Date(`${addDays(today, -daysAgo)}T${time}+03:00`) });
const pupilReport = async (id, query = '') =>
  pupilReportSchema.parse(await teacher.call('GET', `pupils/${id}/report${query}`));

async function classOf(size) {
  const { id, pupils } = (await seatClass(teacher, size)).schoolClass;
  const report = async (query = '') =>
    classReportSchema.parse(await teacher.call('GET', `classes/${id}/report${query}`));
  return { id, ids: pupils.map((pupil) => pupil.id), report };
}

async function assign(classId, more) {
  const row = {
    ...{ id: randomUUID(), classId, title: 'Ödev', game: 'battle', skills: ['tables'], adapts: true },
    ...{ goal: { kind: 'right', count: 5 }, opensOn: today, dueOn: today, createdAt: new Date(), ...more },
  };
  await school.db.manager.insert(AssignmentRow, row);
  return row.id;
}

describe('the headline', () => {
  it.each([1, 2, 3])('finds a confusion planted among chance mistakes (seed %i)', async (seed) => {
    const { ids, report } = await classOf(30);
    const random = Random.fromSeed(seed);
    const planted = ids.slice(0, 10);
    const answer = (id) => {
      const fact = SKILLS.tables.draw(random);
      const isConfused = planted.includes(id) && ['mul:7x8', 'mul:8x7'].includes(fact);
      if (isConfused && random.between(1, 100) <= 80) return sumAnswer(id, fact, '54');
      const slip = random.between(1, 100) <= 15 ? random.pick([-2, -1, 1, 2]) : 0;
      return sumAnswer(id, fact, String(Number(factOf(fact).answer) + slip));
    };
    await store(ids.map((id) => times(150, () => answer(id))));

    const { headline, questions } = await report();
    expect(headline).toMatchObject({ kind: 'confusion', questionId: 'mul:7x8', confusedWith: 'mul:6x9', given: '54' });
    expect(planted).toEqual(expect.arrayContaining(headline.pupilIds));
    expect(questions[0].questionId).toBe('mul:7x8');
  });

  it('counts each pupil once, takes 8×7 for 7×8, and leaves out retries and slips', async () => {
    const { ids, report } = await classOf(8);
    await store([
      times(40, () => sumAnswer(ids[0], 'mul:6x6', '30')),
      ids.slice(1).map((id) => sumAnswer(id, 'mul:6x6')),
      ids
        .slice(0, 4)
        .map((id, place) => [
          sumAnswer(id, place % 2 ? 'mul:7x8' : 'mul:8x7', '54'),
          times(2, () => sumAnswer(id, 'mul:7x8', '56', { isRetry: true })),
        ]),
      ['54', '56', '56'].map((given) => sumAnswer(ids[4], 'mul:8x7', given)),
    ]);
    const { headline, table, answered } = await report();
    expect(headline.pupilIds.sort()).toEqual(ids.slice(0, 4).sort());
    expect(answered).toBe(54);
    expect(table).toHaveLength(2);
    expect(table).toContainEqual({
      ...{ factors: [7, 8], answered: 7, right: 2 },
      ...{ pupilCount: 5, missedByCount: 4, standing: 'struggling' },
    });
  });

  it('puts a mistake that a few repeat after seeing the key above one that more make once', async () => {
    const { ids, report } = await classOf(15);
    await store([
      ids.map((id, place) => sumAnswer(id, 'mul:7x9', ['56', '56', '56', '60', '61'][place])),
      ids.map((id, place) => sumAnswer(id, 'mul:7x8', place < 3 ? '54' : '56')),
    ]);
    expect((await report()).headline).toMatchObject({ kind: 'question', questionId: 'mul:7x9' });
    await store(ids.slice(0, 3).map((id) => sumAnswer(id, 'mul:8x7', '54', { isRetry: true })));
    expect((await report()).headline).toMatchObject({ kind: 'confusion', questionId: 'mul:7x8' });
  });

  it.each([
    ['mul:7x8', '15', 'add:7+8'],
    ['sub:9-4', '13', 'add:9+4'],
    ['mul:4x7', '24', 'mul:4x6'],
    ['mul:7x8', '12', undefined],
    ['rem:17/5', '3r1', undefined],
  ])('takes %s answered with %s for %s', async (asked, given, confusedWith) => {
    const { ids, report } = await classOf(5);
    await store(ids.map((id) => sumAnswer(id, asked, given)));
    const { headline } = await report();
    expect([headline.kind, headline.confusedWith]).toEqual([confusedWith ? 'confusion' : 'question', confusedWith]);
  });

  it('gives no verdict on thin evidence, and says that all is well only when it knows', async () => {
    const { ids, report } = await classOf(10);
    expect((await report()).headline).toEqual({ kind: 'no-answers' });

    await store(ids.slice(0, 3).map((id) => sumAnswer(id, 'mul:7x8', '54')));
    const early = await report();
    expect(early).toMatchObject({ headline: { kind: 'too-early' }, questions: [{ isThin: true }] });
    expect(early.table[0].standing).toBe('thin');
    expect(early.pupils[0].skills).toEqual([
      { skill: 'tables', answered: 1, right: 0, mastery: null, standing: 'thin' },
    ]);
    expect(early.pupils.filter(({ lastAnsweredAt }) => !lastAnsweredAt).map(({ id }) => id)).toEqual(ids.slice(3));

    await store(ids.map((id) => times(9, () => sumAnswer(id, 'mul:7x8'))));
    expect((await report()).headline).toEqual({ kind: 'all-well' });
  });

  it('tells by their ratings who is stuck among pupils with the same rate', async () => {
    const { ids, report } = await classOf(2);
    await store(ids.map((id) => times(10, (place) => sumAnswer(id, 'mul:2x3', place ? '6' : '7'))));
    const rated = ids.map((pupilId, place) => ({ pupilId, skill: 'tables', value: [3, -2][place], count: 40 }));
    await school.db.manager.insert(AbilityRow, rated);
    const { headline, pupils } = await report();
    expect(pupils.map(({ skills }) => skills[0].standing)).toEqual(['secure', 'struggling']);
    expect(headline).toEqual({ kind: 'skill', skill: 'tables', pupilIds: [ids[1]] });

    await school.db.manager.update(AbilityRow, { pupilId: ids[1] }, { count: 10 });
    expect((await report()).pupils[1].skills[0]).toMatchObject({ right: 9, mastery: null, standing: 'thin' });
  });
});

describe("a class's report", () => {
  it("shows a set's question as it was asked, with its wrong answers and who gave them, and follows a correction", async () => {
    const { ids, report } = await classOf(6);
    const { id: setId } = await teacher.call('POST', 'sets', draftOf(['Ankara'], { title: 'Başkentler' }));
    await publish(school.db.manager, await school.db.manager.findOneByOrFail(SetRow, { id: setId }));
    await teacher.call('PUT', `sets/${setId}`, { ...draftOf(['Paris'], { title: 'Başkentler' }), revision: 1 });
    const asked = { setId, questionId: 'q0', revision: 1, skill: `set:${setId}` };
    const givens = ['istanbul', 'İstanbul', 'İstanbul', 'Bursa', null, 'Ankara'];
    await store(givens.map((given, place) => ({ ...asked, pupilId: ids[place], given, right: given === 'Ankara' })));

    const { headline, skills, questions } = await report();
    expect(headline).toMatchObject({ kind: 'question', questionId: 'q0' });
    expect(skills).toEqual([{ id: `set:${setId}`, name: 'Başkentler', answered: 6, right: 1 }]);
    expect(questions[0].source.content.answers).toEqual(['Ankara']);
    expect(questions[0].wrongAnswers.map(({ given, pupilIds }) => [given, pupilIds.sort()])).toEqual([
      ['İstanbul', ids.slice(0, 3).sort()],
      ['Bursa', [ids[3]]],
      [null, [ids[4]]],
    ]);

    await teacher.call('POST', 'corrections', { setId, questionId: 'q0', revision: 1, answers: ['İstanbul'] });
    const corrected = await report();
    expect(corrected.right).toBe(3);
    expect(corrected.questions[0].source.content.answers).toEqual(['İstanbul']);
    expect(corrected.questions[0].wrongAnswers.map(({ given }) => given)).toEqual(['Ankara', 'Bursa', null]);
  });

  it("begins a period at the school's midnight", async () => {
    const { ids, report } = await classOf(1);
    const moments = [at(0, '00:00'), at(1, '23:59'), at(6, '00:00'), at(7, '23:59')];
    await store(moments.map((moment) => sumAnswer(ids[0], 'mul:2x3', '6', moment)));
    expect(await report('?period=today')).toMatchObject({ answered: 1, from: today });
    expect(await report('?period=week')).toMatchObject({ answered: 3, from: addDays(today, -6) });
    expect(await report()).toMatchObject({ answered: 4, from: null });
  });

  it('keeps to an assignment and its pupils, and leaves out whoever has left', async () => {
    const { id, ids, report } = await classOf(4);
    const assignmentId = await assign(id, { pupilIds: ids.slice(0, 3) });
    await store([ids.map((pupil) => sumAnswer(pupil, 'mul:2x3')), sumAnswer(ids[0], 'mul:2x4', '8', { assignmentId })]);
    await school.db.manager.update(PupilRow, ids[2], { leftAt: new Date() });
    expect((await report(`?assignmentId=${assignmentId}`)).pupils).toMatchObject([
      { id: ids[0], answered: 1 },
      { id: ids[1], answered: 0 },
    ]);
    expect((await report()).answered).toBe(4);
  });

  it("refuses another class's assignment, one with no questions, and an unknown period", async () => {
    const [{ id }, other] = [await classOf(0), await classOf(0)];
    const outcome = (query) => teacher.outcome('GET', `classes/${id}/report?${query}`);
    expect(await outcome(`assignmentId=${await assign(other.id)}`)).toBe('not-found');
    expect(await outcome(`assignmentId=${await assign(id, { game: 'candy' })}`)).toBe('invalid-request');
    expect(await outcome('period=year')).toBe('invalid-request');
    expect(await outcome('period=week')).toBe(200);
  });
});

describe("a pupil's report", () => {
  it('holds her own answers alone, day by day with no gaps', async () => {
    const { ids } = await classOf(2);
    const [her, classmate] = ids;
    await store([
      [sumAnswer(her, 'mul:3x4', '12', at(2, '00:30')), sumAnswer(her, 'mul:7x8', '54', at(2))],
      [sumAnswer(her, 'mul:4x3'), sumAnswer(her, 'mul:8x7', '54'), sumAnswer(her, 'mul:7x8')],
      sumAnswer(classmate, 'mul:7x8', '54'),
    ]);
    const report = await pupilReport(her);
    expect(report).toMatchObject({ activeDays: 2, headline: { kind: 'confusion', pupilIds: [her] } });
    expect(report.progress.steps).toEqual([
      { day: addDays(today, -2), answered: 2, right: 1, known: 1 },
      { day: addDays(today, -1), answered: 0, right: 0, known: 1 },
      { day: today, answered: 3, right: 2, known: 2 },
    ]);
    expect(JSON.stringify(report)).not.toContain(classmate);
  });

  it('goes by weeks over a long time, and shows a year of them at most', async () => {
    const [her] = (await classOf(1)).ids;
    await store([500, 40, 0].map((daysAgo, place) => sumAnswer(her, `mul:2x${place + 2}`, undefined, at(daysAgo))));
    const { unit, steps } = (await pupilReport(her)).progress;
    expect([unit, steps.length, steps[0].known, steps.at(-1).known]).toEqual(['week', 53, 1, 3]);
    expect(new Set(steps.map(({ day }) => new Date(day).getUTCDay()))).toEqual(new Set([1]));
  });
});
