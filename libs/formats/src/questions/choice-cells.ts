import { cleanLine } from '@teneffus/questions';
import { MAX_COLUMNS } from '../limits';
import { cellAt, type Row } from '../table/workbook';
import { letterOf } from './keys';

const LABEL = /^\(?([a-h])\s?(\)|[.:-]\s)\s*(?=\S)/i;
const LIST_SEPARATORS = ['\n', /\s(?=\(?[B-Hb-h]\)\s?\S)/, '|', ';', ', ', ','];

function splitList(cell: string): string[] {
  const lists = LIST_SEPARATORS.map((separator) => cell.split(separator, MAX_COLUMNS));
  return lists.find(({ length }) => length > 1) ?? [cell];
}

/** A row's choices, with an empty text for an empty cell. A lone column lists several, as does `listColumn`. */
export function choicesIn(row: Row, columns: readonly number[], listColumn?: number): string[] {
  const isList = (column: number) => columns.length === 1 || column === listColumn;
  return columns
    .flatMap((column) => (isList(column) ? splitList(cellAt(row, column)) : cellAt(row, column)))
    .map(cleanLine);
}

/** Takes `A)`, `B)`… off choices that all have theirs. "A. Einstein" and "B. Franklin" alone are names. */
export function withoutLabels(choices: string[]): string[] {
  const labels = choices.flatMap((choice, at) => (choice === '' ? [] : { at, match: LABEL.exec(choice) }));
  const isLabelled = labels.every(
    ({ at, match }) => match?.[1]?.toUpperCase() === letterOf(at) && (match[2] === ')' || labels.length > 2),
  );
  return isLabelled && labels.length > 1 ? choices.map((choice) => choice.replace(LABEL, '')) : choices;
}
