import { ClassRow } from '../classes/class.entities';
import { storePastAnswers, sumAnswer } from '../testing/answers';
import { storeWin } from '../testing/candy-runs';
import { seatClass } from '../testing/classes';
import { TestSchool } from '../testing/test-school';
import { classLeaderboard } from './class-leaderboard';

const school = new TestSchool();
let teacher;
beforeAll(async () => {
  await school.start();
  teacher = await school.teacher();
});
afterAll(() => school.stop());

/** A class in which each pupil has given so many right answers just now, and one wrong. */
async function classWith(rightCounts) {
  const { schoolClass, cards } = await seatClass(teacher, rightCounts.length);
  const ids = schoolClass.pupils.map(({ id }) => id);
  await storePastAnswers(
    school.db.manager,
    ids.flatMap((id, place) => [
      ...Array(rightCounts[place]).fill(sumAnswer(id, 'mul:7x8')),
      sumAnswer(id, 'mul:7x8', '54'),
    ]),
  );
  const seenBy = async (place) => (await school.pupil(cards[place].code)).call('GET', 'pupil/leaderboard');
  return { path: `classes/${schoolClass.id}`, classId: schoolClass.id, ids, seenBy };
}

const lines = ({ top }) => top.map(({ rank, name, score }) => `${rank}. ${name}: ${score}`);

it('shows a pupil the top five of her own class and her own place, and her teacher the same five', async () => {
  await classWith([50, 40]);
  const { path, seenBy } = await classWith([3, 9, 8, 7, 6, 5, 4, 2, 0, 0, 0, 0]);
  const [answers, stars] = (await seenBy(0)).boards;
  expect(lines(answers)).toEqual([1, 2, 3, 4, 5].map((rank) => `${rank}. Öğrenci${rank + 1}: ${10 - rank}`));
  expect(answers.own).toEqual({ rank: 7, score: 3 });
  expect(stars).toEqual({ kind: 'stars', top: [], own: { rank: null, score: 0 } });
  expect((await seenBy(2)).boards[0].top.map(({ isOwn }) => isOwn)).toEqual([false, true, false, false, false]);
  expect((await teacher.call('GET', `${path}/leaderboard`)).boards[0]).toEqual({ ...answers, own: null });
});

it('shows nobody as last, in a small class either', async () => {
  const { seenBy } = await classWith([5, 5, 2, 1]);
  const [last] = (await seenBy(3)).boards;
  expect(last.top.map(({ rank, score }) => [rank, score])).toEqual(Array(2).fill([1, 5]));
  expect(last.own).toEqual({ rank: null, score: 1 });
  expect((await seenBy(2)).boards[0].own).toEqual({ rank: 3, score: 2 });
});

it('tells namesakes apart, and leaves out a pupil who has left', async () => {
  const { ids, seenBy } = await classWith([9, 4, 3, 0, 0]);
  await teacher.call('PATCH', `pupils/${ids[0]}`, { hasLeft: true });
  await teacher.call('PATCH', `pupils/${ids[1]}`, { firstName: 'Ece', lastName: 'Kaya' });
  await teacher.call('PATCH', `pupils/${ids[4]}`, { firstName: 'Ece', lastName: 'Demir' });
  expect(lines((await seenBy(3)).boards[0])).toEqual(['1. Ece K.: 4', '2. Öğrenci3: 3']);
});

it("counts a level's best stars once, whatever the mode", async () => {
  const { ids, seenBy } = await classWith([0, 0]);
  for (const win of [{ stars: 1 }, { stars: 3 }, { stars: 2, mode: 'tables' }, { stars: 2, levelId: 2 }]) {
    await storeWin(school.db.manager, { pupilId: ids[1], ...win });
  }
  expect(lines((await seenBy(0)).boards[1])).toEqual(['1. Öğrenci2: 5']);
});

it.each([
  ['Europe/Istanbul', '2026-03-08T21:00:00Z'],
  ['America/New_York', '2026-03-09T04:00:00Z'],
])('begins its week at midnight on Monday in %s', async (timeZone, monday) => {
  const { manager } = school.db;
  await (await school.admin()).call('PUT', 'school/time-zone', { timeZone });
  const { classId, ids } = await classWith([0]);
  for (const [place, at] of [new Date(Date.parse(monday) - 1), new Date(monday)].entries()) {
    await storePastAnswers(manager, [sumAnswer(ids[0], 'mul:7x8', undefined, { answeredAt: at })]);
    await storeWin(manager, { pupilId: ids[0], levelId: place + 1, stars: 2, wonAt: at });
  }
  const schoolClass = await manager.findOneByOrFail(ClassRow, { id: classId });
  const scoresAt = async (ms) =>
    (await classLeaderboard(manager, schoolClass, ids[0], new Date(ms))).boards.map(({ own }) => own.score);
  const nextMonday = Date.parse(monday) + 7 * 24 * 3_600_000;
  expect(await scoresAt(nextMonday - 1)).toEqual([1, 2]);
  expect(await scoresAt(nextMonday)).toEqual([0, 0]);
});

it('is gone for pupils and teachers while it is switched off', async () => {
  const { path, seenBy } = await classWith([2, 1]);
  await teacher.call('PATCH', path, { showsLeaderboard: false });
  expect([await seenBy(0), await teacher.call('GET', `${path}/leaderboard`)]).toEqual(Array(2).fill({ boards: [] }));
  await teacher.call('PATCH', path, { showsLeaderboard: true });
  expect(lines((await seenBy(0)).boards[0])).toEqual(['1. Öğrenci1: 2']);
});
