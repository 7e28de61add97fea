import { at, BOMB, CLEARS_COLUMN, CLEARS_ROW, COLOUR_COUNT, colourOf, PLAIN, RAINBOW, type Board } from './candy';

/** Lines of three or more that cross each other, taken as one. */
export interface Match {
  cells: number[];
  /** Of the special that it makes. */
  power: number;
  /** Where that appears if the player did not move a candy into the match. */
  middle: number;
}

function lineOf(start: number, length: number, step: number): Match {
  const cells: number[] = [];
  for (let place = 0; place < length; place++) cells.push(start + place * step);
  const striped = step === 1 ? CLEARS_COLUMN : CLEARS_ROW;
  return { cells, power: length >= 5 ? RAINBOW : length === 4 ? striped : PLAIN, middle: start + (length >> 1) * step };
}

/** Adds the lines among the cells from `first` up to `end`, `step` apart. */
function scan(board: Board, first: number, end: number, step: number, lines: Match[]): void {
  // If the next two cells differ, no line begins at this cell or the next, so both are passed at once.
  for (let cell = first; cell + 2 * step < end; cell += step) {
    const colour = colourOf(at(board, cell + 2 * step));
    if (colourOf(at(board, cell + step)) !== colour) {
      cell += step;
    } else if (colourOf(at(board, cell)) === colour && colour < COLOUR_COUNT) {
      let length = 3;
      while (cell + length * step < end && colourOf(at(board, cell + length * step)) === colour) length++;
      lines.push(lineOf(cell, length, step));
      cell += (length - 1) * step;
    }
  }
}

/** A five outranks an L or a T, which outranks a four. */
function joined(a: Match, b: Match, crossing: number): Match {
  const cells = [...a.cells, ...b.cells.filter((cell) => !a.cells.includes(cell))];
  const five = [a, b].find(({ power }) => power === RAINBOW);
  return { cells, power: five ? RAINBOW : BOMB, middle: five?.middle ?? crossing };
}

/** The board had no match before `changed` and the cells above them changed, so only their rows and columns are read. */
export function findMatches(board: Board, changed: readonly number[]): Match[] {
  const { width, cells } = board;
  let lowest = 0;
  let columns = 0;
  for (const cell of changed) {
    lowest = Math.max(lowest, cell);
    columns |= 1 << (cell % width);
  }

  const lines: Match[] = [];
  for (let start = 0; start <= lowest; start += width) scan(board, start, start + width, 1, lines);
  const rowLines = lines.length;
  for (let column = 0; column < width; column++) {
    if (columns & (1 << column)) scan(board, column, cells.length, width, lines);
  }
  if (rowLines === 0 || rowLines === lines.length) return lines;

  return lines.reduce<Match[]>((matches, line) => {
    let grown = line;
    const apart = matches.filter((match) => {
      const crossing = match.cells.find((cell) => line.cells.includes(cell));
      if (crossing !== undefined) grown = joined(match, grown, crossing);
      return crossing === undefined;
    });
    return [...apart, grown];
  }, []);
}
