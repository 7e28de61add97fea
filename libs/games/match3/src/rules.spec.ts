import { HOST, Random } from '@teneffus/engine';
import { describeConformance, Table } from '@teneffus/engine/testing';
import {
  BLOCK,
  BOMB,
  CLEARS_COLUMN,
  CLEARS_ROW,
  COLOUR_CANDY,
  colourOf,
  faultsIn,
  match3Game,
  multiplierAt,
  rulesKey,
} from '.';
import { STARTER_PACK } from './starter';

const SIDE = 7;
const LEVEL = {
  id: 1,
  name: { tr: 'Deneme', en: 'Trial' },
  layout: Array(SIDE).fill('.'.repeat(SIDE)),
  colours: 6,
  moves: 10,
  goals: [{ type: 'score', count: 900_000 }],
  boosters: { hammer: 1, shuffle: 1, bomb: 1 },
  stars: [3000, 4000, 5000],
};
const CANDIES = { r: 0, '-': CLEARS_ROW, '|': CLEARS_COLUMN, '*': BOMB, '@': COLOUR_CANDY, '#': BLOCK };

const cell = (row, column) => row * SIDE + column;
const sorted = (cells) => [...cells].sort((a, b) => a - b);
const cellsWhere = (test) =>
  Array.from({ length: SIDE * SIDE }, (_, index) => index).filter((index) =>
    test(Math.floor(index / SIDE), index % SIDE),
  );

/** A board from a picture of red candies. The rest is a pattern of five other colours, with no match and no move. */
function boardOf(picture, level = {}, seed = 1) {
  const table = new Table(match3Game, { level: { ...LEVEL, ...level } }, seed);
  const cells = cellsWhere(() => true).map((index) => {
    const [row, column] = [Math.floor(index / SIDE), index % SIDE];
    return CANDIES[picture[row]?.[column]] ?? 1 + ((2 * row + column) % 5);
  });
  table.state = { ...table.state, board: { width: SIDE, cells } };
  return table;
}

/** The first clear of a swap. */
function swap(picture, from, to) {
  const table = boardOf(picture);
  expect(table.send({ type: 'swap', from, to })).toBeUndefined();
  return table.events[1];
}

describe('matches', () => {
  it('clears three in a line, for 60 points each and one move', () => {
    const table = boardOf(['rr.r']);
    table.send({ type: 'swap', from: 3, to: 2 });
    expect(table.events[1]).toMatchObject({ cells: [0, 1, 2], made: [], points: 180 });
    expect(table.view().movesLeft).toBe(9);
  });

  it.each([
    ['four across', ['rr.r', '..r'], cell(1, 2), 2, CLEARS_COLUMN, 240 + 300],
    ['four down', ['r', '.r', 'r', 'r'], cell(1, 1), cell(1, 0), CLEARS_ROW, 240 + 300],
    ['an L', ['r', 'r', '.rr', 'r'], cell(3, 0), cell(2, 0), BOMB, 300 + 450],
    ['a T', ['.r', '.r', 'r.r', '.r'], cell(3, 1), cell(2, 1), BOMB, 300 + 450],
    ['a T with an arm of four', ['.r', '.r', 'r.rr', '.r'], cell(3, 1), cell(2, 1), BOMB, 360 + 450],
    ['five', ['rr.rr', '..r'], cell(1, 2), 2, COLOUR_CANDY, 300 + 600],
    ['a T with an arm of five', ['..r', '..r', 'rr.rr', '..r'], cell(3, 2), cell(2, 2), COLOUR_CANDY, 420 + 600],
  ])('makes a special of %s, where the player moved', (_, picture, from, to, candy, points) => {
    expect(swap(picture, from, to)).toMatchObject({ made: [{ cell: to, candy }], points });
  });

  it('puts the special of a match made by falling in its middle', () => {
    const table = boardOf(['..r', 'rr.rr']);
    table.send({ type: 'hammer', cell: cell(1, 2) });
    expect(table.events[2]).toMatchObject({
      chain: 2,
      points: 900 * 1.5,
      made: [{ cell: cell(1, 2), candy: COLOUR_CANDY }],
    });
  });

  it('multiplies successive clears by 1, 1.5, 2 and 2.5, and no further', () => {
    expect([1, 2, 3, 4, 5, 9].map(multiplierAt)).toEqual([1, 1.5, 2, 2.5, 2.5, 2.5]);
  });

  it.each([
    ['that makes no match', 0, 1],
    ['across a gap', 2, 4],
    ['round the edge', 6, 7],
    ['with a blocked cell', 8, 15],
    ['off the board', -7, 0],
    ['between cells', 0.5, 1.5],
  ])('refuses a swap %s, at no cost', (_, from, to) => {
    const table = boardOf(['rr..r..', '.@', '.#']);
    const before = table.state;
    expect(table.send({ type: 'swap', from, to })).toBe('illegal-swap');
    expect(table.state).toEqual(before);
  });
});

describe('specials', () => {
  const middle = (line) => ['', '', '', line];

  it.each([
    ['-', cellsWhere((row) => row === 3)],
    ['|', cellsWhere((row, column) => column === 1 || (row === 3 && column < 3))],
    ['*', cellsWhere((row, column) => Math.abs(row - 3) <= 1 && column < 3)],
  ])('sets off %s in a match', (special, cells) => {
    expect(sorted(swap(middle(`r${special}.r`), cell(3, 3), cell(3, 2)).cells)).toEqual(cells);
  });

  it('sets off those that a blast catches', () => {
    const { blasts } = swap(['.....*', '', '', 'r-.r.|'], cell(3, 3), cell(3, 2));
    expect(blasts.map(({ kind }) => kind)).toEqual(['row', 'column', 'square']);
  });

  it('clears one colour with the colour candy', () => {
    expect(sorted(swap(['@r', '', '..r', '', '.....r'], 0, 1).cells)).toEqual([0, 1, cell(2, 2), cell(4, 5)]);
  });

  it.each([
    ['-|', (row, column) => row === 3 || column === 3],
    ['--', (row, column) => row === 3 || column === 3],
    ['-*', (row, column) => Math.abs(row - 3) <= 1 || Math.abs(column - 3) <= 1],
    ['**', (row, column) => Math.abs(row - 3) <= 2 && Math.abs(column - 3) <= 2],
    ['@@', () => true],
  ])('gives the pair %s its own effect', (pair, isCleared) => {
    expect(sorted(swap(middle(`..${pair}`), cell(3, 2), cell(3, 3)).cells)).toEqual(cellsWhere(isCleared));
  });

  it.each([
    ['@-', ['colour', 'row', 'row', 'column']],
    ['@*', ['colour', 'square', 'square', 'square']],
  ])('turns a colour into specials with the pair %s', (pair, kinds) => {
    const { blasts } = swap(['r', '', '', `..${pair}`, '', '', '......r'], cell(3, 2), cell(3, 3));
    expect(blasts.map(({ kind }) => kind)).toEqual(kinds);
  });
});

describe('boosters', () => {
  it.each([
    ['hammer', [cell(3, 3)]],
    ['bomb', cellsWhere((row, column) => Math.abs(row - 3) <= 1 && Math.abs(column - 3) <= 1)],
  ])('spends a %s and no move', (type, cells) => {
    const table = boardOf([]);
    table.send({ type, cell: cell(3, 3) });
    expect(sorted(table.events[0].cells)).toEqual(cells);
    expect(table.view()).toMatchObject({ movesLeft: 10, boosters: { [type]: 0 } });
    expect(table.send({ type, cell: 0 })).toBe('no-such-booster');
  });

  it('shuffles the same candies', () => {
    const table = boardOf(['@-*']);
    const before = table.view().board.cells;
    table.send({ type: 'shuffle' });
    expect(table.view().board.cells).not.toEqual(before);
    expect(sorted(table.view().board.cells)).toEqual(sorted(before));
    expect(table.view().movesLeft).toBe(10);
  });

  it('is not wasted where there is no candy', () => {
    for (const at of [0, 49, -1]) expect(boardOf(['#']).send({ type: 'hammer', cell: at })).toBe('no-candy-there');
  });

  it('reshuffles for free when no move is left', () => {
    const tables = [1, 2, 3, 4, 5].map((seed) => boardOf([], {}, seed));
    for (const table of tables) table.send({ type: 'hammer', cell: 0 });
    const stuck = tables.find(({ events }) => events.at(-1).type === 'shuffled');
    expect(stuck.events.at(-1).isFree).toBe(true);
    expect(stuck.view()).toMatchObject({ movesLeft: 10, boosters: { shuffle: 1 } });
  });
});

describe('goals', () => {
  const JELLY_ROW = { layout: ['jjj....', ...LEVEL.layout.slice(1)] };
  function afterThreeRed(level) {
    const table = boardOf(['rr.r'], level);
    table.send({ type: 'swap', from: 3, to: 2 });
    return table;
  }

  it.each([[{ type: 'score', count: 180 }], [{ type: 'collect', colour: 0, count: 3 }], [{ type: 'jelly' }]])(
    'wins on %j, with 250 points for each move left and at least one star',
    (goal) => {
      const table = afterThreeRed({ ...JELLY_ROW, goals: [goal] });
      expect(table.result()).toMatchObject({ outcome: 'won', score: 180 + 9 * 250, stars: 1 });
      expect(table.send({ type: 'shuffle' })).toBe('level-over');
    },
  );

  it('needs every goal', () => {
    expect(
      afterThreeRed({ ...JELLY_ROW, goals: [{ type: 'jelly' }, { type: 'collect', colour: 0, count: 4 }] }).result()
        .outcome,
    ).toBeNull();
  });

  it('gives a star for each threshold reached', () => {
    const starsAt = (stars) => afterThreeRed({ goals: [{ type: 'score', count: 1 }], stars }).result().stars;
    expect([starsAt([1, 2430, 2431]), starsAt([1, 2, 2430])]).toEqual([2, 3]);
  });

  it('loses with the last move, unless that move wins', () => {
    expect(afterThreeRed({ moves: 1, stars: [1, 2, 3] }).result()).toMatchObject({ outcome: 'lost', stars: 0 });
    expect(afterThreeRed({ moves: 1, goals: [{ type: 'score', count: 1 }] }).result().outcome).toBe('won');
  });

  it('hints at the swap that does most for them', () => {
    const table = boardOf(['rr.r', '', '', 'rr.r', '', '', 'rr.r'], {
      layout: LEVEL.layout.with(3, 'jj.....'),
      goals: [{ type: 'jelly' }],
    });
    expect(table.view().hint).toEqual({ from: cell(3, 2), to: cell(3, 3) });
  });
});

it('refills the cells under a block', () => {
  const table = boardOf(['r', '#']);
  table.send({ type: 'hammer', cell: cell(2, 0) });
  expect(table.events[1]).toMatchObject({ moved: [0, cell(2, 0)], spawned: [0, expect.any(Number)] });
});

describe('a level', () => {
  const goals = [{ type: 'score', count: 1000 }];

  it.each([
    [{ layout: Array(5).fill('......') }, { code: 'bad-size', field: 'layout' }],
    [{ layout: Array(6).fill('.'.repeat(12)) }, { code: 'bad-size' }],
    [{ layout: LEVEL.layout.with(2, '......') }, { code: 'bad-size' }],
    [{ layout: ['...###', ...Array(5).fill('######')] }, { code: 'no-legal-move' }],
    [{ layout: LEVEL.layout.with(0, 'j#.....').with(1, '#......') }, { code: 'jelly-out-of-reach', row: 1, column: 1 }],
    [
      { layout: [...Array(4).fill('.#####'), '######', '###..j'], goals: [{ type: 'jelly' }] },
      { code: 'jelly-out-of-reach', row: 6, column: 6 },
    ],
    [
      { moves: 1, goals: [{ type: 'collect', colour: 0, count: 50 }] },
      { code: 'too-few-moves', field: 'goals.0', max: 49 },
    ],
    [{ goals: [] }, { code: 'no-goal' }],
    [{ goals: [{ type: 'jelly' }] }, { code: 'no-jelly', field: 'goals.0' }],
    [
      { colours: 4, goals: [{ type: 'collect', colour: 4, count: 5 }] },
      { code: 'colour-not-in-play', field: 'goals.0' },
    ],
    [{ goals: [...goals, ...goals] }, { code: 'repeated-goal', field: 'goals.1' }],
    [{ moves: 0 }, { code: 'out-of-range', field: 'moves' }],
    [{ colours: 3 }, { code: 'out-of-range', field: 'colours' }],
    [{ stars: [5, 5, 6] }, { code: 'stars-not-rising' }],
  ])('with %j has a fault', (change, fault) => {
    expect(faultsIn({ ...LEVEL, goals, ...change })).toMatchObject([fault]);
  });

  it('may have jelly that only falling candies can match', () => {
    const layout = ['j..###', '######', ...Array(4).fill('......')];
    expect(faultsIn({ ...LEVEL, layout, goals: [{ type: 'jelly' }] })).toEqual([]);
  });

  it('plays alike under another name or other stars, but not with other moves', () => {
    expect(rulesKey({ ...LEVEL, name: {}, stars: [1, 2, 3] })).toBe(rulesKey(LEVEL));
    expect(rulesKey({ ...LEVEL, moves: 11 })).not.toBe(rulesKey(LEVEL));
  });

  it('deals only its own colours', () => {
    const { cells } = match3Game.start({ level: { ...LEVEL, colours: 4 } }, 1).board;
    expect(new Set(cells.map(colourOf))).toEqual(new Set([0, 1, 2, 3]));
  });
});

describeConformance(match3Game, {
  setup: (random) => ({ level: { ...random.pick(STARTER_PACK.levels), moves: 6 } }),

  move(random) {
    const from = random.below(72);
    const intent =
      random.below(40) === 0
        ? { type: random.pick(['hammer', 'bomb', 'shuffle']), cell: from }
        : { type: 'swap', from, to: from + random.pick([1, -1, 6, 7, 8]) };
    return { waitMs: random.below(900), seat: random.below(20) === 0 ? 0 : HOST, intent };
  },

  audience: ['board', 0],

  /** The secret is which candies fall next. */
  withOtherSecrets: (state) => ({ ...state, random: Random.fromSeed(7).save() }),
});
