import { HOST, Random } from '@teneffus/engine';
import { describeLiveConformance } from '@teneffus/engine/testing';
import { STARTER_TABLE } from '../starter';
import { DEFAULT_ABILITIES } from '../table';
import { simulateRaids } from './bots';
import { RaidDealer } from './dealer';
import { raidGame } from './raid-game';
import { setOf, setupWith, TestRaid } from './test-raid';

function anySetup(random) {
  const request = {
    set: random.pick([null, setOf(4), setOf(4)]),
    pace: random.pick(['usual', 'usual', 'off']),
    advancesAlone: random.below(2) === 0,
  };
  const foe = { hp: random.pick([10, 40]), multiplier: random.pick([1, 30]) };
  return setupWith(request, { ...foe, ability: random.pick([null, ...DEFAULT_ABILITIES]) });
}

describeLiveConformance(raidGame, {
  setup: anySetup,
  move(random, state) {
    const [dealing] = new RaidDealer(state.setup, 1, 0.85).deal(state);
    if (dealing) return { waitMs: 0, seat: HOST, intent: dealing };
    if (state.phase.kind === 'down' && random.below(2) === 0)
      return { waitMs: 0, seat: HOST, intent: { type: 'rally' } };
    const seat = random.below(state.players.length + 1);
    const { number = 0, turn } = state.fighters[seat] ?? {};
    const type = { late: 'concede', correction: 'proceed', resting: 'proceed' }[turn?.kind] ?? 'answered';
    const intent = { type, number, given: 'x', right: random.below(3) > 0 };
    return { waitMs: random.pick([0, 500, 500, 2000, 16_000]), seat, intent };
  },
  audience: ['board', HOST, 0],
  /** Every key but that of seat 0's own correction, and who comes next. */
  withOtherSecrets(state) {
    const { setup, field, fighters } = state;
    const shown = fighters[0]?.turn.kind === 'correction' ? fighters[0].turn.asking.row : null;
    const rekeyed = (question, row) =>
      row === shown ? question : { ...question, answers: ['west'], explanation: 'other' };
    const foes = field.setup.foes.map((layer) =>
      layer.map((foe, place) => (place > field.place ? { ...foe, name: '?' } : foe)),
    );
    return {
      ...state,
      setup: { ...setup, set: setup.set && { ...setup.set, questions: setup.set.questions.map(rekeyed) } },
      field: { ...field, setup: { ...field.setup, foes } },
    };
  },
});

describe('any raid', () => {
  /** Seat 0 never touches her device, and seat 1's is away throughout. `check` sees each step. */
  function play(seed, setup, check) {
    const random = Random.fromSeed(seed);
    const raid = TestRaid.fighting(5, setup(random), seed);
    raid.send({ type: 'away' }, 1);
    for (let moves = 0; moves < 120 && !raid.board.summary; moves++) {
      const seat = random.between(2, 4);
      const before = raid.board;
      const { kind } = raid.pupil(seat).turn;
      if (before.phase.kind === 'down') raid.send({ type: 'rally' });
      else if (before.phase.kind !== 'fight' && random.below(3) === 0) raid.press('next');
      else if (random.below(6) === 0) raid.wait(random.below(20_000));
      else if (kind === 'question') raid.answer(seat, random.below(3) > 0);
      else raid.tap(seat, kind === 'late' ? 'concede' : 'proceed');
      check(raid, before);
    }
    return raid;
  }
  const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

  it.each(SEEDS)('keeps HP whole and in bounds, and marks only those who played (seed %i)', (seed) => {
    const raid = play(seed, anySetup, ({ board }, before) => {
      const bars = [board.classHealth, board.foeHealth];
      expect(bars.every(({ left, full }) => Number.isInteger(left) && left >= 0 && left <= full)).toBe(true);
      const wasHurt = board.classHealth.left < before.classHealth.left;
      expect(!wasHurt || board.strikes > before.strikes || board.tricks > before.tricks).toBe(true);
    });
    const { answers, hits, score, standings } = raid.table.result();
    expect(answers.filter(({ seat }) => seat < 2)).toEqual([]);
    expect(hits).toBe(answers.filter(({ right }) => right).length);
    expect(score).toBe(standings.reduce((sum, each) => sum + each.score, 0));
  });

  it.each(SEEDS)('sends a key only to her who has just missed that question (seed %i)', (seed) => {
    const secretsIn = (sent) =>
      [...new Set(JSON.stringify(sent).match(/(?<=secret \w+ )\d+/g))].map((row) => `q${row}`);
    let corrections = 0;
    const { table } = play(
      seed,
      () => setupWith({ set: setOf(9) }),
      (raid) => {
        expect(secretsIn([raid.board, raid.table.view(HOST)])).toEqual([]);
        for (const seat of [0, 1, 2, 3, 4]) {
          const view = raid.pupil(seat);
          const last = raid.table.result().answers.findLast((answer) => answer.seat === seat);
          const isCorrected = view.turn.kind === 'correction' && !last.right;
          expect(secretsIn(view)).toEqual(isCorrected ? [last.questionId] : []);
          corrections += Number(isCorrected);
        }
      },
    );
    expect(corrections).toBeGreaterThan(0);
    expect(secretsIn(table.events)).toEqual([]);
  });
});

describe('the first layer', () => {
  it.each([
    [3, 9],
    [35, 3],
  ])('is a fair fight of lesson length for %i pupils', (size, runs) => {
    const play = (accuracy) => simulateRaids(STARTER_TABLE, { size, accuracy, layer: 1 }, runs);
    const { winRate, minutes, lowestHp } = play(0.75);
    expect(winRate).toBe(1);
    expect(lowestHp).toBeLessThan(90);
    expect(minutes).toBeGreaterThanOrEqual(8);
    expect(minutes).toBeLessThanOrEqual(20);
    expect(play(0.4).winRate).toBe(0);
  });
});
