import { HOST } from '@teneffus/engine';
import { describeConformance, Table } from '@teneffus/engine/testing';
import {
  applyImport,
  campaignsOf,
  combatGame,
  compareEnemies,
  DEFAULT_ABILITIES,
  DEFAULT_SETTINGS,
  gapsIn,
  LAYERS,
  Simulation,
} from '.';
import { STARTER_TABLE } from './starter';

const QUESTION = { id: 'mul:7x8', revision: 0, skill: 'tables' };

/** A run in which every enemy is the same, at its first question. */
function fight({ foe = {}, ability, settings = {}, ...from } = {}, seed = 1) {
  const enemies = STARTER_TABLE.enemies.map((enemy) => ({
    ...enemy,
    hp: 150,
    multiplier: 1,
    abilityId: ability?.id ?? null,
    ...foe,
  }));
  const abilities = DEFAULT_ABILITIES.map((usual) => (usual.id === ability?.id ? { ...usual, ...ability } : usual));
  const setup = campaignsOf({ enemies, abilities, settings: { ...DEFAULT_SETTINGS, ...settings } })(seed);
  const table = new Table(combatGame, { ...setup, from: { ...setup.from, ...from } }, seed);

  const ask = (limitMs = null, question = QUESTION) => {
    while (table.view().phase.kind !== 'dealing') {
      if (table.view().phase.kind === 'fallen') table.wait(3000);
      else expect(table.send({ type: 'proceed' })).toBeUndefined();
    }
    table.send({ type: 'asked', question, limitMs });
  };
  const answer = (right, id = QUESTION.id) => {
    ask(null, { ...QUESTION, id });
    table.send({ type: 'answered', given: '1', right });
    return table.view();
  };
  const hitsToFell = () => {
    let hits = 1;
    while (answer(true).phase.kind !== 'fallen') hits++;
    return hits;
  };
  const fired = () => table.events.filter(({ type }) => type === 'ability').map(({ amount }) => amount);
  return { table, ask, answer, hitsToFell, fired };
}

describe("the source's examples, with a combo of 100", () => {
  it('fells 150 HP in one hit on layer 1', () => expect(fight({ combo: 99 }).hitsToFell()).toBe(1));

  it('gives it exactly 352.5 HP on layer 10, and takes three hits', () => {
    const { table, hitsToFell } = fight({ layer: 10, combo: 99 });
    expect(hitsToFell()).toBe(3);
    expect(table.view().foe.health.full).toBe(35_250);
  });
});

describe.each(LAYERS)('layer %i', (layer) => {
  it('has 8 different enemies of its level, and bosses two levels up, fifth and tenth', () => {
    for (const seed of [1, 2, 3]) {
      const foes = campaignsOf(STARTER_TABLE)(seed).foes[layer - 1];
      const half = [...Array(4).fill(`normal ${layer}`), `boss ${layer + 2}`];
      expect(foes.map(({ type, level }) => `${type} ${level}`)).toEqual([...half, ...half]);
      expect(new Set(foes.map(({ id }) => id)).size).toBe(10);
    }
  });

  it('scales both sides', () => {
    const { player, foe } = fight({ layer, foe: { multiplier: 2.5 } }).answer(false);
    expect(foe.health.full).toBe(15_000 + 2250 * (layer - 1));
    expect(player).toEqual({ full: 8000 + 2000 * layer, left: player.full - 900 - 100 * layer });
  });
});

it('repeats an enemy only when its pool has no other', () => {
  const enemies = STARTER_TABLE.enemies.filter(({ id }) => [1, 2, 3, 4, 11].includes(Number(id) % 100));
  const normals = campaignsOf({ ...STARTER_TABLE, enemies })(1).foes[0].filter(({ type }) => type === 'normal');
  for (const four of [normals.slice(0, 4), normals.slice(4)]) expect(new Set(four).size).toBe(4);
});

describe('a miss', () => {
  it.each([
    [0, 0],
    [1, 0],
    [11, 9],
    [30, 27],
    [250, 240],
  ])('takes a combo of %i to %i', (combo, left) => {
    expect(fight({ combo }).answer(false).combo).toBe(left);
  });

  it('takes all of it if the table says so', () => {
    expect(fight({ combo: 50, settings: { comboResets: true } }).answer(false).combo).toBe(0);
  });

  it('is also what a time-out is, and its correction waits for her', () => {
    const { table, ask } = fight();
    ask(15_000);
    table.wait(3_600_000);
    expect(table.view()).toMatchObject({
      phase: { kind: 'correction', question: QUESTION, given: null },
      player: { left: 9600 },
    });
    expect(table.result().answers).toMatchObject([{ questionId: 'mul:7x8', right: false, timeMs: 15_000 }]);
  });
});

it('heals a tenth after each enemy, and keeps the combo at a checkpoint with full HP', () => {
  const { table, answer, hitsToFell } = fight();
  for (let misses = 0; misses < 20; misses++) answer(false);
  let hits = hitsToFell();
  expect(table.view().player.left).toBe(3000);
  for (let place = 1; place < 10; place++) hits += hitsToFell();
  table.wait(3000);
  expect(table.view()).toMatchObject({
    phase: { kind: 'map' },
    checkpoint: { layer: 2, combo: hits },
    player: { left: 12_000 },
  });
  expect(table.view().score).toBe(100 + 7 * 150 + 2 * 450 + 10 * hits);
});

it("ends at a defeat, and goes on from the checkpoint's combo with strikes of 0.4, then 0.16", () => {
  const { table, answer } = fight({ layer: 3, combo: 40, foe: { multiplier: 100 } });
  expect(answer(false).phase.kind).toBe('correction');
  table.send({ type: 'proceed' });
  expect(table.result()).toMatchObject({
    finished: true,
    ending: 'defeated',
    next: { layer: 3, combo: 40, defeats: 1 },
  });
  expect([1, 2].map((defeats) => 10_000 - fight({ defeats }).answer(false).player.left)).toEqual([160, 64]);
});

it('is won after layer 10', () => {
  const { table, hitsToFell } = fight({ layer: 10 });
  for (let place = 0; place < 10; place++) hitsToFell();
  table.wait(3000);
  expect(table.result()).toMatchObject({ ending: 'won', next: null });
});

it('lists the facts to practise, those still unlearnt first', () => {
  const { table, answer } = fight({ foe: { hp: 5000 } });
  for (const [id, right] of [
    ['a', false],
    ['a', false],
    ['a', true],
    ['b', false],
    ['c', true],
  ])
    answer(right, id);
  expect(table.result()).toMatchObject({ asked: 5, right: 2, toPractise: ['b', 'a'] });
});

describe('an ability', () => {
  it('combo_drain takes a further tenth', () => {
    expect(fight({ combo: 100, ability: { id: 'combo_drain' } }).answer(false).combo).toBe(81);
  });

  it("hp_regen heals 0.5% a question, at most half of the player's hit, and never past full", () => {
    const healedBy = (hp, ...verdicts) => {
      const { answer, fired } = fight({ foe: { hp }, ability: { id: 'hp_regen' } });
      for (const right of verdicts) answer(right);
      return fired();
    };
    expect(healedBy(1000, false, true, false)).toEqual([500, 500]);
    expect(healedBy(10_000, true)).toEqual([1065]);
  });

  it('damage_reflect returns a tenth, at most 1% of full HP, less after a defeat, and never the last point', () => {
    const reflected = (options) => {
      const { answer, fired } = fight({ foe: { hp: 1_000_000 }, ability: { id: 'damage_reflect' }, ...options });
      answer(true);
      return fired();
    };
    expect([reflected({ layer: 10 }), reflected({}), reflected({ defeats: 1 })]).toEqual([[213], [100], [40]]);

    const { table, answer } = fight({ foe: { hp: 1_000_000 }, ability: { id: 'damage_reflect' } });
    for (let hits = 0; hits < 120; hits++) answer(true);
    expect(table.view().player.left).toBe(100);
  });

  it('evasion dodges 15% of hits, which still count as right and raise the combo', () => {
    const { table, answer, fired } = fight({
      foe: { hp: 1_000_000 },
      ability: { id: 'evasion' },
      settings: { hitPerCombo: 0 },
    });
    for (let hits = 0; hits < 2000; hits++) answer(true);
    expect(fired().length / 2000).toBeCloseTo(0.15, 1);
    expect(table.view()).toMatchObject({
      combo: 2000,
      foe: { health: { left: 1e8 - 2000 * (2000 - fired().length) } },
    });
    expect(table.result().right).toBe(2000);
  });

  it('stun_chance strikes again in a quarter of misses, with no more combo lost and no miss recorded', () => {
    const stunned = fight({ combo: 50, ability: { id: 'stun_chance', chance: 100 } });
    expect(stunned.answer(false)).toMatchObject({ combo: 45, player: { left: 9200 } });
    expect(stunned.table.result().asked).toBe(1);

    const { answer, fired } = fight({ foe: { multiplier: 0.01 }, ability: { id: 'stun_chance' } });
    for (let misses = 0; misses < 1500; misses++) answer(false);
    expect(fired().length / 1500).toBeCloseTo(0.25, 1);
  });

  it('gets an entrance when first met, as a boss always does', () => {
    const { table, hitsToFell } = fight({ ability: { id: 'combo_drain' } });
    table.send({ type: 'proceed' });
    const openings = Array.from({ length: 5 }, () => {
      const { kind } = table.view().phase;
      hitsToFell();
      table.wait(3000);
      return kind;
    });
    expect(openings).toEqual(['entrance', 'dealing', 'dealing', 'dealing', 'entrance']);
  });

  it('does nothing and is not shown while it is unknown, and works once mapped', () => {
    const foe = { abilityId: 'hellfire', abilityDescription: 'Yakar' };
    expect(fight({ foe }).answer(false).foe).toMatchObject({ ability: null, abilityDescription: null });
    expect(fight({ foe, combo: 100, ability: { id: 'combo_drain', aliases: ['Hellfire'] } }).answer(false).combo).toBe(
      81,
    );
  });
});

describe('an import', () => {
  const [first, second, third] = STARTER_TABLE.enemies;
  const file = [
    { ...second, englishName: null, hp: 121 },
    { ...third, englishName: null },
  ];

  it.each([
    ['merge', []],
    ['replace', [first]],
  ])('by %s keeps English names, and says what changes', (mode, removed) => {
    expect(compareEnemies([first, second], applyImport([first, second], file, mode))).toEqual({
      added: [file[1]],
      changed: [{ before: second, after: { ...second, hp: 121 }, fields: ['hp'] }],
      removed,
    });
  });

  it('shows where a layer lacks enemies', () => {
    expect(gapsIn(STARTER_TABLE.enemies.filter(({ level }) => level !== 4))).toEqual([
      { layer: 2, type: 'boss' },
      { layer: 4, type: 'normal' },
    ]);
  });
});

describe('a simulation', () => {
  it('gives the same figures in one go as in parts', () => {
    const inParts = new Simulation(STARTER_TABLE, 0.8, 5).play(7).play(13).report();
    expect(inParts).toEqual(new Simulation(STARTER_TABLE, 0.8, 5).play(20).report());
  });

  it('names an enemy that cannot be beaten', () => {
    const enemies = STARTER_TABLE.enemies.map((enemy) => (enemy.id === '111' ? { ...enemy, hp: 1_000_000 } : enemy));
    const { layers, deadliest } = new Simulation({ ...STARTER_TABLE, enemies }, 1).play(30).report();
    expect(deadliest).toMatchObject([{ id: '111', layer: 1 }]);
    expect(layers[0].clearRate + deadliest[0].share).toBeCloseTo(1);
  });
});

describeConformance(combatGame, {
  setup: (random) => ({
    ...campaignsOf(STARTER_TABLE)(random.below(1000)),
    from: { layer: random.pick([4, 9, 10]), combo: 400, defeats: 0 },
  }),

  move: (random) => ({
    waitMs: random.pick([0, 0, 0, 500, 3000]),
    seat: random.below(20) === 0 ? 0 : HOST,
    intent:
      random.below(600) === 0
        ? { type: 'retire' }
        : random.pick([
            { type: 'proceed' },
            { type: 'asked', question: QUESTION, limitMs: random.pick([null, 5000]) },
            { type: 'answered', given: '56', right: random.below(10) > 0 },
          ]),
  }),

  audience: ['board', 0],

  /** The secrets are the enemies still to come, and the luck of their abilities. */
  withOtherSecrets(state) {
    const isMet = (layer, place) =>
      layer + 1 === state.checkpoint.layer && place === state.place && state.phase.kind !== 'map';
    const foes = state.setup.foes.map((foes, layer) =>
      foes.map((foe, place) => (isMet(layer, place) ? foe : { ...foe, name: 'x', hp: 1 })),
    );
    return { ...state, random: [1, 2, 3, 4], setup: { ...state.setup, foes } };
  },
});
