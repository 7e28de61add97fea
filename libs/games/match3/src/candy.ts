// A cell is one small number: a colour in its low three bits, and a power above them.

export const COLOUR_COUNT = 6;
const COLOUR_BITS = 7;

export const PLAIN = 0;
export const CLEARS_ROW = 8;
export const CLEARS_COLUMN = 16;
export const BOMB = 24;
export const RAINBOW = 32;

/** The colour candy has a colour that matches nothing, and so have the two kinds of cell with no candy. */
export const COLOUR_CANDY = RAINBOW | COLOUR_COUNT;
export const BLOCK = 7;
export const EMPTY = 47;

export const colourOf = (cell: number) => cell & COLOUR_BITS;
export const powerOf = (cell: number) => cell & ~COLOUR_BITS;
export const isStriped = (power: number) => power === CLEARS_ROW || power === CLEARS_COLUMN;

export interface Board {
  readonly width: number;
  cells: number[];
}

export const at = ({ cells }: Board, cell: number) => cells[cell] ?? BLOCK;

export function swapCells(board: Board, a: number, b: number): void {
  const held = at(board, a);
  board.cells[a] = at(board, b);
  board.cells[b] = held;
}
