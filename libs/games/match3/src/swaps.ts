import { at, BLOCK, COLOUR_CANDY, colourOf, PLAIN, powerOf, type Board } from './candy';

export interface Swap {
  from: number;
  to: number;
}

/** How many candies of `colour` run from `next` onwards. Two are enough to know. `hasRoom` is for the second. */
function follow(board: Board, next: number, step: number, hasRoom: boolean, colour: number): number {
  if (colourOf(at(board, next)) !== colour) return 0;
  return hasRoom && colourOf(at(board, next + step)) === colour ? 2 : 1;
}

/** Whether `colour`, put in `cell`, would be one of three in a line. The cell that it came from no longer counts. */
export function linesUp(board: Board, cell: number, colour: number, cameFrom = -1): boolean {
  const { width, cells } = board;
  const up = cell - width;
  const down = cell + width;
  const column = cell % width;

  let across = 0;
  if (column > 0 && cell - 1 !== cameFrom) across += follow(board, cell - 1, -1, column > 1, colour);
  if (column + 1 < width && cell + 1 !== cameFrom) across += follow(board, cell + 1, 1, column + 2 < width, colour);
  if (across >= 2) return true;

  let along = 0;
  if (up >= 0 && up !== cameFrom) along += follow(board, up, -width, up >= width, colour);
  if (down < cells.length && down !== cameFrom)
    along += follow(board, down, width, down + width < cells.length, colour);
  return along >= 2;
}

export function areNeighbours({ width, cells }: Board, a: number, b: number): boolean {
  const first = Math.min(a, b);
  const second = Math.max(a, b);
  if (!Number.isInteger(first) || first < 0 || second >= cells.length) return false;
  return second - first === width || (second - first === 1 && second % width !== 0);
}

/** Two specials, or the colour candy with anything, go off with no match. */
export function isPair(a: number, b: number): boolean {
  return a === COLOUR_CANDY || b === COLOUR_CANDY || (powerOf(a) !== PLAIN && powerOf(b) !== PLAIN);
}

export function isLegal(board: Board, from: number, to: number): boolean {
  if (!areNeighbours(board, from, to)) return false;
  const a = at(board, from);
  const b = at(board, to);
  if (a === BLOCK || b === BLOCK) return false;
  return isPair(a, b) || linesUp(board, to, colourOf(a), from) || linesUp(board, from, colourOf(b), to);
}

export function hasLegalSwap(board: Board): boolean {
  for (let cell = 0; cell < board.cells.length; cell++) {
    if (isLegal(board, cell, cell + 1) || isLegal(board, cell, cell + board.width)) return true;
  }
  return false;
}

/** Each once, rightwards or downwards. */
export function legalSwaps(board: Board): Swap[] {
  const swaps: Swap[] = [];
  for (let from = 0; from < board.cells.length; from++) {
    if (isLegal(board, from, from + 1)) swaps.push({ from, to: from + 1 });
    if (isLegal(board, from, from + board.width)) swaps.push({ from, to: from + board.width });
  }
  return swaps;
}
