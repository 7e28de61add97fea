import { Random } from '@teneffus/engine';
import { Table } from '@teneffus/engine/testing';
import fc from 'fast-check';
import { BLOCK, BOMB, COLOUR_CANDY, colourOf, faultsIn, match3Game, RAINBOW } from '.';
import { findMatches } from './matches';
import { MAX_CHAIN } from './rules';
import { STARTER_PACK } from './starter';

const side = fc.integer({ min: 6, max: 11 });

/** From open boards to those with barely room for one move. */
const levels = fc
  .record({
    rows: side,
    columns: side,
    blocked: fc.integer({ min: 0, max: 75 }),
    colours: fc.integer({ min: 4, max: 6 }),
    seed: fc.nat(),
  })
  .map(({ rows, columns, blocked, colours, seed }) => {
    const random = Random.fromSeed(seed);
    const row = () => Array.from({ length: columns }, () => (random.below(100) < blocked ? '#' : '.')).join('');
    const rules = {
      layout: Array.from({ length: rows }, row),
      colours,
      moves: 12,
      goals: [{ type: 'score', count: 1_000_000 }],
    };
    return { ...STARTER_PACK.levels[0], ...rules, boosters: { hammer: 9, shuffle: 9, bomb: 9 } };
  })
  .filter((level) => faultsIn(level).every(({ field }) => field !== 'layout'));

/** Every straight line of three or more, found the slow way. */
function plainLines({ width, cells }) {
  const colourAt = (row, column) =>
    column >= 0 && column < width ? colourOf(cells[row * width + column] ?? BLOCK) : BLOCK;
  return cells.flatMap((candy, cell) =>
    [
      [0, 1],
      [1, 0],
    ].flatMap(([down, across]) => {
      const [row, column, colour] = [Math.floor(cell / width), cell % width, colourOf(candy)];
      if (colour > 5 || colourAt(row - down, column - across) === colour) return [];
      const line = [];
      while (colourAt(row + line.length * down, column + line.length * across) === colour)
        line.push(cell + line.length * (down * width + across));
      return line.length >= 3 ? [line] : [];
    }),
  );
}

function plainMatches(board) {
  let groups = [];
  for (const line of plainLines(board)) {
    const touches = (group) => group.flat().some((cell) => line.includes(cell));
    groups = [...groups.filter((group) => !touches(group)), [...groups.filter(touches).flat(), line]];
  }
  return groups.map((lines) => {
    const longest = Math.max(...lines.map(({ length }) => length));
    const makes = longest >= 5 ? 'colour' : lines.length > 1 ? 'bomb' : longest === 4 ? 'striped' : 'nothing';
    return named([...new Set(lines.flat())], makes);
  });
}

const named = (cells, makes) => `${cells.toSorted((a, b) => a - b)} make ${makes}`;
const MAKES = { 0: 'nothing', [BOMB]: 'bomb', [RAINBOW]: 'colour' };
const tunedMatches = (board, changed) =>
  findMatches(board, changed).map(({ cells, power }) => named(cells, MAKES[power] ?? 'striped'));

/** What a board shows after these events, knowing no rule. */
function follow(cells, events) {
  const shown = [...cells];
  for (const event of events) {
    if (event.type === 'swapped') [shown[event.from], shown[event.to]] = [shown[event.to], shown[event.from]];
    if (event.type === 'shuffled') shown.splice(0, shown.length, ...event.cells);
    for (const cell of event.type === 'cleared' ? event.cells : []) shown[cell] = null;
    for (const { cell, candy } of event.made ?? []) shown[cell] = candy;
    for (let pair = 0; pair < event.moved?.length; pair += 2) shown[event.moved[pair + 1]] = shown[event.moved[pair]];
    for (let pair = 0; pair < event.spawned?.length; pair += 2) shown[event.spawned[pair]] = event.spawned[pair + 1];
  }
  return shown;
}

it('leaves every board full, with no match and a legal move, and tells the whole story in its events', () => {
  fc.assert(
    fc.property(levels, fc.nat(), (level, seed) => {
      const table = new Table(match3Game, { level }, seed);
      const random = Random.fromSeed(seed);
      const isCandy = (candy) => candy === COLOUR_CANDY || (colourOf(candy) < level.colours && candy < RAINBOW);
      while (!table.result().finished) {
        const { board, swaps } = table.view();
        expect(board.cells.map((candy) => (candy === BLOCK ? '#' : isCandy(candy) ? '.' : '?')).join('')).toBe(
          level.layout.join(''),
        );
        expect(plainLines(board)).toEqual([]);

        table.events.length = 0;
        const booster = { type: random.pick(['hammer', 'bomb', 'shuffle']), cell: random.below(board.cells.length) };
        if (random.below(4) === 0) table.send(booster);
        else expect(table.send({ type: 'swap', ...random.pick(swaps) })).toBeUndefined();
        expect(follow(board.cells, table.events)).toEqual(table.state.board.cells);
        expect(table.events.length).toBeLessThanOrEqual(2 * MAX_CHAIN + 3);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('finds the matches that a plain finder does', () => {
  fc.assert(
    fc.property(side, side, fc.integer({ min: 2, max: 6 }), fc.nat(), (width, height, colours, seed) => {
      const random = Random.fromSeed(seed);
      const candy = () =>
        random.below(10) === 0
          ? random.pick([BLOCK, COLOUR_CANDY])
          : random.below(colours) | random.pick([0, 0, 0, 8, BOMB]);
      const board = { width, cells: Array.from({ length: width * height }, candy) };
      expect(tunedMatches(board, [...board.cells.keys()]).sort()).toEqual(plainMatches(board).sort());
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('allows exactly the swaps that make a match', () => {
  fc.assert(
    fc.property(levels, fc.nat(), (level, seed) => {
      const { board, swaps } = new Table(match3Game, { level }, seed).view();
      const { width, cells } = board;
      const matching = cells
        .flatMap((_, from) => [...((from + 1) % width ? [from + 1] : []), from + width].map((to) => ({ from, to })))
        .filter(({ from, to }) => cells[from] !== BLOCK && (cells[to] ?? BLOCK) !== BLOCK)
        .filter(
          ({ from, to }) => plainLines({ width, cells: cells.with(from, cells[to]).with(to, cells[from]) }).length > 0,
        );
      expect(swaps).toEqual(matching);
    }),
    { seed: 1, numRuns: 60 },
  );
});
