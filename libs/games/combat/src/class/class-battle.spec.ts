import { HOST } from '@teneffus/engine';
import { describeConformance, Table } from '@teneffus/engine/testing';
import { campaignsOf } from '../setup';
import { STARTER_TABLE } from '../starter';
import { classBattleGame } from './class-battle';
import { ClassBattleDealer, findMisdeal } from './dealer';

const QUESTION = { id: 'a', revision: 1, skill: 's', type: 'choice', prompt: '?', answers: ['bir'] };
const SET = {
  id: 's',
  title: 'S',
  language: 'tr',
  questions: [{ ...QUESTION, choices: ['bir', 'iki', 'üç', 'dört'] }],
};
const SETUP = {
  ...{ combat: campaignsOf(STARTER_TABLE)(1), callOrder: [[1, 2, 3]], absent: [] },
  ...{ set: SET, skills: [], pace: 'usual' },
};

function sit(change = {}) {
  const table = new Table(classBattleGame, { ...SETUP, ...change }, 1);
  const dealer = () => new ClassBattleDealer(table.setup, table.seed, table.inputs);
  const ask = (needs) => table.send({ ...dealer().ask(needs), by: table.view().roll[0].called });
  const answer = (given) => table.send(dealer().judge(given));
  const goOn = () => {
    while (table.view().phase.kind !== 'dealing') table.send({ type: 'proceed' });
  };
  goOn();
  return { table, dealer, ask, answer, goOn };
}

describeConformance(classBattleGame, {
  setup: () => ({ ...SETUP, set: null }),
  move: (random) => ({
    waitMs: random.below(2000),
    seat: random.below(20) === 0 ? 0 : HOST,
    intent:
      random.below(80) === 0
        ? { type: 'retire' }
        : random.pick([
            { type: 'asked', question: { id: 'a', revision: 1, skill: 's' }, limitMs: 3000, by: random.between(1, 3) },
            { type: 'answered', given: 'x', right: random.below(2) === 0 },
            { type: random.pick(['skipped', 'absent', 'returned', 'returned']), by: random.below(4) },
            { type: random.pick(['proceed', 'proceed', 'rally']) },
          ]),
  }),
  audience: ['board'],
  withOtherSecrets: (state) => ({ ...state, combat: { ...state.combat, random: [1, 2, 3, 4] } }),
});

describe('a class’s battle', () => {
  it('asks only the pupil whose turn it is', () => {
    const { table, dealer } = sit();
    expect(table.send({ ...dealer().ask(), by: 2 })).toBe('not-her-turn');
    expect(table.send(dealer().ask())).toBe('not-her-turn');
  });

  it('keeps an answer, or a timeout, for her who was asked, even if she is then marked absent', () => {
    const { table, ask, answer } = sit();
    ask();
    table.send({ type: 'absent', by: 1 });
    answer('bir');
    ask();
    table.wait(60_000);
    expect(table.result().answers).toMatchObject([
      { by: 1, right: true },
      { by: 2, given: null },
    ]);
  });

  it('gets up after a defeat, against the same enemy, and keeps what it had', () => {
    const { table, ask, answer, goOn } = sit();
    ask();
    answer('bir');
    while (!table.view().isDown) {
      ask();
      answer('iki');
      goOn();
    }
    const [down, asked] = [table.view(), table.result().asked];
    expect(ask()).toBe('down');
    expect(table.result().finished).toBe(false);

    table.send({ type: 'rally' });
    expect(table.view()).toMatchObject({ foe: down.foe, score: down.score, player: { left: down.player.full } });
    expect(table.view().help).toBeGreaterThan(0);
    expect(table.result()).toMatchObject({ asked, rallies: 1 });
    expect([table.send({ type: 'rally' }), ask()]).toEqual(['not-down', undefined]);
  });

  it('gives a pupil the longer of her time and the class’s, and fewer choices with the right one among them', () => {
    const limits = (pace) => ['usual', 'double', 'off'].map((own) => sit({ pace }).dealer().ask({ pace: own }).limitMs);
    expect([limits('usual'), limits('double')]).toEqual([
      [30_000, 60_000, null],
      [60_000, 60_000, null],
    ]);
    const { order } = sit().dealer().ask({ pace: 'usual', fewerChoices: true });
    expect(order).toHaveLength(3);
    expect(order).toContain(0);
  });

  it('deals a log again, and finds what was changed in it', () => {
    const { table, ask, answer } = sit();
    ask({ pace: 'double', fewerChoices: true });
    answer('iki');
    const changed = (type, change) =>
      findMisdeal({
        ...table,
        inputs: table.inputs.map((input) => (input.type === type ? { ...input, ...change } : input)),
      });
    expect(findMisdeal(table)).toBeNull();
    expect(changed('answered', { right: true })?.type).toBe('answered');
    expect(changed('answered', { given: undefined })?.type).toBe('answered');
    for (const change of [{ order: [0] }, { limitMs: 1 }, { question: undefined }]) {
      expect(changed('asked', change)?.type).toBe('asked');
    }
  });
});
