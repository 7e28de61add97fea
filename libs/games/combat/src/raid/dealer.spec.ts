import { Random } from '@teneffus/engine';
import { itemOfFact, mean } from '@teneffus/questions/learner';
import { RaidDealer } from './dealer';
import { MAX_RAID_QUESTIONS } from './setup';
import { setOf, setupWith, TestRaid } from './test-raid';

const endless = (request = {}) => setupWith(request, { hp: 100_000, multiplier: 0.01 });
const hardness = (id) => itemOfFact(id, 'tables').prior;
const record = (changes) => ({
  abilities: new Map(),
  memories: new Map(),
  verdicts: [],
  due: [],
  day: 100,
  ...changes,
});

describe('the raid’s dealer', () => {
  it('gives each nickname sums at her own level, from her answers in the room', () => {
    const raid = TestRaid.fighting(2, endless());
    const random = Random.fromSeed(1);
    const met = [[], []];
    for (let round = 0; round < 40; round++) {
      for (const seat of [0, 1]) met[seat].push(hardness(raid.questionId(seat)));
      raid.answer(0);
      if (random.below(2) === 0) raid.answer(1);
      else raid.miss(1);
    }
    const [strong, weak] = met.map((each) => mean(each.slice(20)));
    expect(strong - weak).toBeGreaterThan(1.5);
  });

  it('starts a known pupil at her level', () => {
    const raid = new TestRaid(endless());
    for (const value of [4, -1])
      raid.dealer.meetPupil(raid.join(), record({ abilities: new Map([['tables', { value, count: 50 }]]) }));
    raid.send({ type: 'start' });
    raid.press('next');
    expect(hardness(raid.questionId(0))).toBeGreaterThan(1);
    expect(hardness(raid.questionId(1))).toBeLessThan(-1);
  });

  it('heeds the class’s aim and the school’s difficulties', () => {
    const difficulties = new Map(setOf(12).questions.map(({ id }, row) => [id, { value: row / 2 - 3, count: 99 }]));
    const [easy, hard] = [0.95, 0.5].map((aim) => {
      const raid = new TestRaid(endless({ set: setOf(12) }));
      raid.dealer.meetClass(aim, difficulties);
      raid.join();
      raid.send({ type: 'start' });
      raid.press('next');
      return difficulties.get(raid.questionId(0)).value;
    });
    expect(easy).toBeLessThan(-1);
    expect(hard).toBeGreaterThan(0.4);
  });

  it('brings a miss back after three others as a retry, also when the room was loaded in between', () => {
    const raid = TestRaid.fighting(1, endless({ set: setOf(20) }));
    const missed = raid.questionId(0);
    raid.miss(0);
    raid.dealer = new RaidDealer(raid.table.setup, 1, 0.85);
    for (let others = 0; others < 4; others++) raid.answer(0);
    const { answers } = raid.table.result();
    expect(answers.map(({ questionId }) => questionId === missed)).toEqual([true, false, false, false, true]);
    expect(answers.map(({ isRetry }) => isRetry)).toEqual([false, false, false, false, true]);
  });

  it.each([
    ['usual', [15_000, 30_000, null]],
    ['double', [30_000, 30_000, null]],
    ['off', [null, null, null]],
  ])('gives each pupil the slower of her own pace and the room’s, %s', (pace, limits) => {
    const raid = TestRaid.fighting([{}, { timeFactor: 2 }, { timeFactor: null }], setupWith({ pace }));
    expect([0, 1, 2].map((seat) => raid.pupil(seat).turn.endsAtMs)).toEqual(limits);
  });

  it('shuffles the choices for each pupil, and leaves a wrong one out for her who needs fewer', () => {
    const needs = [{ fewerChoices: true }, ...Array(9).fill({})];
    const raid = TestRaid.fighting(needs, endless({ set: setOf(1) }));
    const [fewer, ...others] = needs.map((_, seat) => raid.pupil(seat).turn.face.choices);
    expect(fewer).toHaveLength(3);
    expect(fewer).toContain('east');
    expect(others.every(({ length }) => length === 4)).toBe(true);
    expect(new Set(others.map((choices) => choices.indexOf('east'))).size).toBeGreaterThan(2);
  });

  it('deals nobody a question whose key is on a classmate’s screen', () => {
    const raid = TestRaid.fighting(2, endless({ set: setOf(12) }));
    raid.answer(0, false);
    const dealt = Array.from({ length: 40 }, () => (raid.answer(1), raid.questionId(1)));
    expect(new Set(dealt).size).toBe(11);
    expect(dealt).not.toContain(raid.questionId(0));
  });

  it('keeps a sample of a large set', () => {
    expect(setupWith({ set: setOf(1000) }).set.questions).toHaveLength(MAX_RAID_QUESTIONS);
  });
});
