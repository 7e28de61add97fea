import { Random } from '@teneffus/engine';
import { bestFirst, returningMiss, VERDICTS_HEEDED } from './choose';
import { itemOfFact, itemOfQuestion } from './items';
import { Learner } from './learner';
import { remembered } from './memory';
import { mean } from './rating';
import { SimulatedPupil } from './simulated-pupil';
import { practise } from './simulation';
import { runTrial, trialSet } from './trial';

describe('simulated pupils, from weak to strong', () => {
  describe.each([0.85, 0.7])('aimed at %d', (aim) => {
    it.each(['tables', 'year4', 'year7', 'playedSet'])(
      'are each within 5 points of it after 30 questions, in %s',
      (source) => {
        const allowed = runTrial(source, aim, Random.fromSeed(6)).filter(({ isAllowed }) => isAllowed);
        expect(allowed.length).toBeGreaterThanOrEqual(3);
        for (const { pointsOff } of allowed) expect(Math.abs(pointsOff)).toBeLessThanOrEqual(5);
      },
    );
  });

  it('are rated in their true order, and so are the questions of a set', () => {
    const [random, difficulties, items] = [Random.fromSeed(1), new Map(), trialSet(20)];
    const rated = Array.from({ length: 30 }, (_, place) => {
      const [pupil, learner] = [
        new SimulatedPupil(`pupil ${place}`, [-1, 1, 3][place % 3], random),
        new Learner(new Map(), difficulties),
      ];
      practise(
        learner,
        { aim: 0.85, day: 0, count: 60, draw: () => items, answer: (item) => pupil.getsRight(item) },
        random,
      );
      return mean([...learner.abilities.values()].map(({ value }) => value));
    });
    const [weak, middling, strong] = [0, 1, 2].map((kind) => rated.filter((_, place) => place % 3 === kind));
    expect(Math.max(...weak)).toBeLessThan(mean(middling));
    expect(Math.min(...strong)).toBeGreaterThan(mean(middling));

    const probe = new SimulatedPupil('probe', 1, random);
    const hardestFirst = [...items]
      .sort((a, b) => probe.chanceAt(a) - probe.chanceAt(b))
      .map(({ id }) => difficulties.get(id).value);
    expect(mean(hardestFirst.slice(0, 7))).toBeGreaterThan(mean(hardestFirst.slice(-7)) + 0.7);
  });
});

describe('spacing', () => {
  const right = (day) => ({ right: true, isRetry: false, day });

  it('rests a known question longer each time, and only counts it after its rest', () => {
    const days = [];
    for (
      let memory = remembered(undefined, right(0));
      days.length < 6;
      memory = remembered(memory, right(memory.dueDay))
    ) {
      expect(remembered(memory, right(memory.dueDay - 1))).toEqual(memory);
      days.push(memory.dueDay);
    }
    expect(days).toEqual([2, 6, 15, 35, 80, 125]);
  });

  it('wants a miss again today, and tomorrow once she has put it right', () => {
    const missed = remembered({ box: 4, dueDay: 30 }, { right: false, isRetry: false, day: 10 });
    expect(missed).toEqual({ box: 0, dueDay: 10 });
    expect(remembered(missed, { right: true, isRetry: true, day: 10 })).toEqual({ box: 0, dueDay: 11 });
  });

  it('prefers what is due to what is resting', () => {
    const memories = new Map([
      ['q0', { box: 2, dueDay: 9 }],
      ['q1', { box: 2, dueDay: 5 }],
    ]);
    const moment = { aim: 0.85, verdicts: Array(VERDICTS_HEEDED / 10).fill(true), dealt: [], day: 5 };
    for (let seed = 0; seed < 20; seed++) {
      const [best] = bestFirst(new Learner(new Map(), new Map(), memories), trialSet(2), moment, Random.fromSeed(seed));
      expect(best.id).toBe('q1');
    }
  });

  it('brings a miss back after three others, twice at most', () => {
    const dealt = [{ question: { id: 'hard' }, right: false }];
    while (dealt.length < 20) {
      const question = returningMiss(dealt) ?? { id: `easy ${dealt.length}` };
      dealt.push({ question, right: question.id !== 'hard' });
    }
    expect(dealt.flatMap(({ right }, place) => (right ? [] : place))).toEqual([0, 4, 8]);
  });
});

it('takes 7 × 8 for harder than 2 × 10 before anybody has answered, and a lucky guess for less than knowing', () => {
  expect(itemOfFact('mul:7x8', 'tables').prior).toBeGreaterThan(itemOfFact('mul:2x10', 'tables').prior + 2);
  const gainFrom = (type) =>
    new Learner().learn(itemOfQuestion({ id: 'q', skill: 's', type, answers: ['true'] }), {
      right: true,
      isRetry: false,
      day: 0,
    }).ability.value;
  expect(gainFrom('boolean')).toBeLessThan(gainFrom('text'));
});
