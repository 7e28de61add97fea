// In a test typed as `question|yes|no|A`, the key follows the choices however many they are.
import type { Row } from '../table/workbook';

/** A question, two choices and a key. */
const LEAST_CELLS = 4;
const LEAST_SHARE = 0.8;
const RARE_SHARE = 0.2;
const LETTER = /^[a-h]\)?$/i;
const DIGIT = /^[0-8]$/;
/** How many cells the key and what follows it may take. Of two digits, the first is the key and the second a level. */
const TAILS: [key: RegExp, length: number][] = [
  [LETTER, 1],
  [LETTER, 2],
  [LETTER, 3],
  [DIGIT, 2],
  [DIGIT, 1],
];

/** How the rows end, if their keys line up better from the right than from the left. */
function findTail(rows: string[][], delimiter: string) {
  const count = (key: RegExp, at: number) => rows.filter((cells) => key.test(cells.at(at) ?? '')).length;
  const asks = rows.filter((cells) => cells.some((cell) => cell.endsWith('?'))).length > rows.length / 2;
  const isHeaded = (key: RegExp, length: number) => !key.test(rows[0]?.at(-length) ?? '');
  const tail = TAILS.find(
    ([key, length]) =>
      (key === LETTER || asks) && count(key, -length) >= LEAST_SHARE * (rows.length - Number(isHeaded(key, length))),
  );
  if (!tail) return undefined;

  const [key, length] = tail;
  const widths = rows.map((cells) => cells.length);
  if (widths.some((width) => count(key, width - length) >= count(key, -length))) return undefined;
  // A rare long row more likely has a comma in a text than one more choice, and is left to be reported.
  const isSure = (width: number) =>
    delimiter !== ',' || widths.filter((other) => other >= width).length > RARE_SHARE * rows.length;
  return { key, length, width: Math.max(...(isHeaded(key, length) ? widths.slice(0, 1) : widths.filter(isSure))) };
}

/** Gives the shorter rows empty choices, so that all the keys are in one column. */
export function* withKeysAligned(rows: Iterable<Row>, sample: readonly Row[], delimiter: string): Generator<Row> {
  const tail = findTail(
    sample.map(({ cells }) => cells).filter(({ length }) => length >= LEAST_CELLS),
    delimiter,
  );
  for (const row of rows) {
    const { cells } = row;
    if (tail && cells.length >= LEAST_CELLS && tail.key.test(cells.at(-tail.length) ?? '')) {
      const gap = Array.from({ length: tail.width - cells.length }, () => '');
      yield { ...row, cells: [...cells.slice(0, -tail.length), ...gap, ...cells.slice(-tail.length)] };
    } else yield row;
  }
}
