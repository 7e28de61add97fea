import type { Random } from '@teneffus/engine';
import { at, BLOCK, COLOUR_CANDY, colourOf, EMPTY, powerOf, type Board } from './candy';
import { BLOCKED, widthOf, type LevelRules } from './level';
import { areNeighbours, hasLegalSwap, linesUp } from './swaps';

const MAX_SHUFFLES = 10;

export function emptyBoard(level: Pick<LevelRules, 'layout'>): Board {
  return {
    width: widthOf(level),
    cells: level.layout
      .join('')
      .split('')
      .map((mark) => (mark === BLOCKED ? BLOCK : EMPTY)),
  };
}

/** Every three open cells in a line. */
function openLines(board: Board): [number, number, number][] {
  return board.cells.flatMap((_, a) =>
    [1, board.width]
      .map((step): [number, number, number] => [a, a + step, a + 2 * step])
      .filter(
        ([, b, c]) =>
          areNeighbours(board, a, b) &&
          areNeighbours(board, b, c) &&
          [a, b, c].every((cell) => at(board, cell) !== BLOCK),
      ),
  );
}

/** Three cells that, in one colour, are a swap away from filling the line. */
function openingFor(board: Board, line: readonly number[]): number[] | undefined {
  for (const gap of line) {
    const beside = [gap - 1, gap + 1, gap - board.width, gap + board.width].find(
      (cell) => areNeighbours(board, gap, cell) && at(board, cell) !== BLOCK && !line.includes(cell),
    );
    if (beside !== undefined) return [...line.filter((cell) => cell !== gap), beside];
  }
  return undefined;
}

/** A layout without an opening can never be played. */
export function findOpening(board: Board): number[] | undefined {
  const line = openLines(board).find((each) => openingFor(board, each));
  return line && openingFor(board, line);
}

/** The cells of every line that a swap can complete, or that candies fall into when a cell below it clears. */
export function clearableCells(board: Board): Set<number> {
  const lines = openLines(board);
  const cells = new Set(lines.filter((line) => openingFor(board, line)).flat());
  // A set's loop also visits what is added on the way.
  for (const cleared of cells) {
    const isAbove = (cell: number) => cell < cleared && (cleared - cell) % board.width === 0;
    for (const line of lines) if (line.some(isAbove)) for (const cell of line) cells.add(cell);
  }
  return cells;
}

/** Fills every open cell afresh, with no match and a legal swap. It takes at most two passes, on any playable layout. */
export function deal(board: Board, colours: number, random: Random): void {
  const fill = (planted: number[]) => {
    board.cells = board.cells.map((candy) => (candy === BLOCK ? BLOCK : EMPTY));
    for (const cell of planted) board.cells[cell] = 0;
    board.cells.forEach((candy, cell) => {
      if (candy !== EMPTY) return;
      // The cells to the left, those above and the planted ones each rule out one colour at most, and there are four.
      let colour = random.below(colours);
      while (linesUp(board, cell, colour)) colour = (colour + 1) % colours;
      board.cells[cell] = colour;
    });
  };
  fill([]);
  if (!hasLegalSwap(board)) fill(findOpening(board) ?? []);
}

/** Rearranges the candies with no match and a legal swap. Where they allow none, it deals new colours under the specials. */
export function reshuffle(board: Board, colours: number, random: Random): void {
  const before = board.cells;
  for (let tries = 0; tries < MAX_SHUFFLES; tries++) {
    if (arrange(board, before, random) && hasLegalSwap(board)) return;
  }
  deal(board, colours, random);
  board.cells = before.map((old, cell) => (old === COLOUR_CANDY ? old : at(board, cell) | powerOf(old)));
  // A colour candy that nothing can reach may sit where the opening was planted.
  if (!hasLegalSwap(board)) deal(board, colours, random);
}

function arrange(board: Board, candies: readonly number[], random: Random): boolean {
  const bag = random.shuffled(candies.filter((candy) => candy !== BLOCK));
  board.cells = candies.map((candy) => (candy === BLOCK ? BLOCK : EMPTY));
  return board.cells.every((old, cell) => {
    if (old === BLOCK) return true;
    const pick = bag.findIndex((candy) => candy === COLOUR_CANDY || !linesUp(board, cell, colourOf(candy)));
    if (pick >= 0) board.cells[cell] = bag.splice(pick, 1)[0] ?? EMPTY;
    return pick >= 0;
  });
}

export interface Fall {
  /** Pairs of the cell left and the cell reached, lowest first in each column. */
  moved: number[];
  /** Pairs of a cell and its new candy, lowest first in each column. */
  spawned: number[];
}

/** Candies fall past blocked cells, and new ones follow, so every open cell refills whatever is above it. */
export function fall(board: Board, colours: number, random: Random): Fall {
  const { width, cells } = board;
  const moved: number[] = [];
  const spawned: number[] = [];
  for (let bottom = cells.length - width; bottom < cells.length; bottom++) {
    let source = bottom;
    for (let cell = bottom; cell >= 0; cell -= width) {
      if (cells[cell] !== EMPTY) continue;
      source = Math.min(source, cell);
      while (source >= 0 && (cells[source] === EMPTY || cells[source] === BLOCK)) source -= width;
      if (source >= 0) {
        cells[cell] = at(board, source);
        cells[source] = EMPTY;
        moved.push(source, cell);
      } else {
        spawned.push(cell, (cells[cell] = random.below(colours)));
      }
    }
  }
  return { moved, spawned };
}
