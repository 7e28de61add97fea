import { inMegabytes, MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS, MAX_ROWS_READ, MAX_UNZIPPED_BYTES } from '../limits';
import { Refusal } from '../problems/problem';
import type { Row } from './workbook';

export const tooManyColumns = (row: number) => new Refusal('too-many-columns', { limit: MAX_COLUMNS }, { row });
export const tooLargeUnzipped = () => new Refusal('unzipped-too-large', { limit: inMegabytes(MAX_UNZIPPED_BYTES) });

/** Holds a whole file to the limits, one row at a time, so that a reader stops as soon as it passes one. */
export class RowBudget {
  private rows = 0;
  private characters = 0;

  /** The row without its trailing empty cells, or nothing when it is empty. */
  admit(row: Row): Row | undefined {
    let width = row.cells.length;
    while (width > 0 && row.cells[width - 1] === '' && !row.marks?.[width - 1]) width--;
    if (width === 0) return undefined;
    if (width > MAX_COLUMNS) throw tooManyColumns(row.number);
    if (++this.rows > MAX_ROWS_READ) throw new Refusal('too-many-rows', { limit: MAX_ROWS });

    const cells = row.cells.slice(0, width);
    for (const { length } of cells) {
      if (length > MAX_CELL_LENGTH) throw new Refusal('cell-too-long', { limit: MAX_CELL_LENGTH }, { row: row.number });
      this.characters += length;
    }
    // A workbook can store a long text once and show it in every cell.
    if (this.characters > MAX_UNZIPPED_BYTES) throw tooLargeUnzipped();
    return { ...row, cells };
  }
}
