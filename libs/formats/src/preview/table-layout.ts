import { excerpt } from '../table/cell-problems';
import { cellAt, columnCount, columnLetter, headerOf, rowsBelow, type Sheet, type Workbook } from '../table/workbook';
import type { TableLayout } from './import-kind';
import type { PreviewLayout } from './preview';

const TOP_ROWS = 30;
const EXAMPLES = 3;

export function sheetsWithRows({ sheets }: Workbook): PreviewLayout['sheets'] {
  return sheets.flatMap(({ name, hidden, rows }, index) => (rows.length > 0 ? [{ index, name, hidden }] : []));
}

/** While a field has no column, an empty one is offered too, so that what the file lacks can be typed in. */
export function describeTable(
  sheet: Sheet,
  { headerRow, columns, choiceColumns }: TableLayout,
  fields: readonly string[],
  dataRows = rowsBelow(sheet, headerRow),
): Omit<PreviewLayout, 'sheets' | 'sheet'> {
  const header = headerOf(sheet, headerRow);
  const top = dataRows.slice(0, TOP_ROWS);
  const width = columnCount(sheet);
  const needed = Object.values(columns).map((column) => (column ?? width) + 1);
  return {
    topRows: sheet.rows
      .slice(0, TOP_ROWS)
      .map(({ number, cells }) => ({ number, text: excerpt(cells.filter(Boolean).join(' · ')) })),
    headerRow,
    columns: Array.from({ length: Math.max(width, fields.length, ...needed) }, (_, column) => {
      const filled = top.map((row) => cellAt(row, column)).filter(Boolean);
      return {
        letter: columnLetter(column),
        header: excerpt(cellAt(header, column)),
        examples: excerpt(filled.slice(0, EXAMPLES).join(', ')),
      };
    }),
    fields: fields.map((name) => ({ name, column: columns[name] ?? null })),
    choiceColumns: choiceColumns ?? null,
  };
}
