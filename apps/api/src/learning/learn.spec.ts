import { Random } from '@teneffus/engine';
import { recordAnswers } from '../runs/answers';
import { publish } from '../sets/publish';
import { SetRow } from '../sets/set.entities';
import { storePastAnswers } from '../testing/answers';
import { seatClass } from '../testing/classes';
import { draftOf } from '../testing/samples';
import { TestSchool } from '../testing/test-school';

const school = new TestSchool();
const QUESTIONS = Array.from({ length: 6 }, (_, place) => ({
  id: `q${place}`,
  type: 'number',
  prompt: `Düzine ${place}`,
  answers: ['10'],
  tags: [`konu ${place % 2}`],
}));
let runId, setId, pupilIds, strangerIds;

beforeAll(async () => {
  await school.start();
  const teacher = await school.teacher();
  const seat = async (by) => (await seatClass(by, 5)).cards.map(({ pupilId }) => pupilId);
  [pupilIds, strangerIds] = [await seat(teacher), await seat(await school.teacher())];
  ({ id: setId } = await teacher.call('POST', 'sets', draftOf([], { questions: QUESTIONS })));
  await publish(school.db.manager, await school.db.manager.findOneByOrFail(SetRow, { id: setId }));
  await teacher.call('POST', 'corrections', { setId, questionId: 'q0', revision: 1, answers: ['12'] });
  await storePastAnswers(school.db.manager, []);
  [{ id: runId }] = await school.db.query('SELECT id FROM runs');
});
afterAll(() => school.stop());

const forget = () => school.db.query('TRUNCATE answers, abilities, difficulties, memories');
const file = (answers) => school.db.transaction((manager) => recordAnswers(manager, answers));
beforeEach(forget);

/** To the set and to sums, over several days, with retries and blanks. */
function mixedAnswers(count, whose, firstNumber = 0) {
  const random = Random.fromSeed(count + firstNumber);
  const anyOf = (items) => items[random.below(items.length)];
  return Array.from({ length: count }, (_, place) => {
    const { id, tags } = anyOf(QUESTIONS);
    const given = anyOf(['10', '10', '12', null]);
    return {
      ...(random.below(4) > 0
        ? { setId, questionId: id, revision: 1, skill: tags[0] }
        : { setId: null, questionId: anyOf(['mul:7x8', 'mul:3x4']), revision: 0, skill: 'tables' }),
      ...{ runId, number: firstNumber + place, seat: 0, pupilId: anyOf(whose), assignmentId: null, timeMs: 3000 },
      ...{ given, right: given === '10', isRetry: random.below(5) === 0 },
      answeredAt: new Date(Date.UTC(2026, 0, 1, place * 3)),
    };
  });
}

async function stored() {
  const rounded = (row) => ('value' in row ? { ...row, value: row.value.toFixed(9) } : row);
  const read = async (table) => (await school.db.query(`SELECT * FROM ${table} ORDER BY 1, 2, 3`)).map(rounded);
  return [await read('answers'), await read('abilities'), await read('difficulties'), await read('memories')];
}

function queriesFor(answers) {
  return school.db.transaction(async (manager) => {
    const query = jest.spyOn(manager.queryRunner, 'query');
    await recordAnswers(manager, answers);
    return query.mock.calls.length;
  });
}

it('stores the same for a chunk of answers as for each in turn', async () => {
  const answers = mixedAnswers(80, [...pupilIds, ...strangerIds, null]);
  for (const answer of answers) await file([answer]);
  const oneByOne = await stored();
  await forget();
  await file(answers.slice(0, 30));
  await file(answers.slice(30));
  expect(await stored()).toEqual(oneByOne);
});

it('corrects a verdict only for the class whose teacher corrected the key', async () => {
  const [usual] = mixedAnswers(1, [null]);
  const twelve = { ...usual, setId, questionId: 'q0', revision: 1, skill: 'konu 0', given: '12', right: false };
  await file([pupilIds[0], strangerIds[0], null].map((pupilId, number) => ({ ...twelve, pupilId, number })));
  const [answers] = await stored();
  expect(answers.map((row) => row.is_right)).toEqual([true, false, false]);
});

it('takes no more queries for a larger chunk, and one for nicknames', async () => {
  const everyone = [...pupilIds, ...strangerIds];
  expect(await queriesFor(mixedAnswers(400, everyone, 1000))).toBe(await queriesFor(mixedAnswers(50, everyone)));
  expect(await queriesFor(mixedAnswers(100, [null], 2000))).toBe(1);
});

it('lets rooms file answers to the same questions at once', async () => {
  await Promise.all(Array.from({ length: 8 }, (_, room) => file(mixedAnswers(40, pupilIds, room * 100))));
  const [answers] = await stored();
  expect(answers).toHaveLength(320);
});
