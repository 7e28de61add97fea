import { MAX_COLUMNS } from '../limits';
import type { NumberFormats, ShownCell } from './number-formats';
import { tooManyColumns, type RowBudget } from './row-budget';
import type { Row } from './workbook';

/** What the sheets of one workbook share. */
export interface SheetContext {
  strings: readonly string[];
  formats: NumberFormats;
  budget: RowBudget;
}

/** Adds a workbook's cell to its row. `stored` is the number behind the text, if there is one. */
export function putCell(row: Row, column: number, { text, mark }: ShownCell, stored?: number): void {
  if (text === '' && !mark) return;
  if (column >= MAX_COLUMNS) throw tooManyColumns(row.number);
  while (row.cells.length < column) row.cells.push('');
  row.cells[column] = text;
  if (mark) (row.marks ??= {})[column] = mark;
  else if (stored !== undefined && (text !== String(stored) || text.includes('.'))) {
    (row.numbers ??= {})[column] = stored;
  }
}
