// Many web sites offer a page of tables as an ".xls" download, since Excel opens it.
import { readHtml } from '../documents/markup/html';
import { MAX_COLUMNS } from '../limits';
import { RowBudget, tooManyColumns } from './row-budget';
import type { Row, Sheet } from './workbook';

const PAGE = /^\s*<(\?xml|!doctype|html|head|meta|body|style|div|table)\b/i;
const TABLE_TAG = /<(\/?)(table|tr|td|th)(\s[^<>]*)?>/gi;
const MAX_TABLES = 100;
const MAX_TEXT_ABOVE = 400;

const spanOf = (attributes: string, name: string) =>
  Number(new RegExp(`${name}\\s?=\\s?["']?([1-9]\\d{0,2})`, 'i').exec(attributes)?.[1] ?? 1);

/** Each table of a web page as a sheet, and none for any other text. A merged cell's text is in its first place. */
export function readHtmlTables(text: string): Sheet[] {
  if (!PAGE.test(text) || !/<\/table>/i.test(text)) return [];
  const budget = new RowBudget();
  const tables: Pick<Sheet, 'rows' | 'textAbove'>[] = [];
  let rows: Row[] = [];
  let row: Row = { number: 1, cells: [] };
  let cell: { start: number; column: number } | undefined;
  /** By column: the last row that a cell from above covers. */
  let covered: number[] = [];
  let outside = '';
  let tagEnd = 0;

  for (const { 0: tag, 1: slash, 2: name = '', 3: attributes = '', index } of text.matchAll(TABLE_TAG)) {
    if (cell) row.cells[cell.column] = readHtml(text.slice(cell.start, index)).text;
    else if (rows.length === 0) outside += text.slice(tagEnd, index);
    tagEnd = index + tag.length;
    cell = undefined;
    if (/^t[dh]$/i.test(name)) {
      if (slash) continue;
      while ((covered[row.cells.length] ?? 0) >= row.number) row.cells.push('');
      if (row.cells.length >= MAX_COLUMNS) throw tooManyColumns(row.number);
      cell = { start: tagEnd, column: row.cells.length };
      const lastRow = row.number + spanOf(attributes, 'rowspan') - 1;
      for (let left = Math.min(spanOf(attributes, 'colspan'), MAX_COLUMNS); left > 0; left--) {
        covered[row.cells.push('') - 1] = lastRow;
      }
      continue;
    }

    const admitted = budget.admit(row);
    if (admitted && rows.push(admitted) === 1) {
      tables.push({ rows, textAbove: readHtml(outside).text.slice(-MAX_TEXT_ABOVE) });
      outside = '';
    }
    if (row.cells.length > 0) row = { number: row.number + 1, cells: [] };
    if (/^table$/i.test(name) && tables.length < MAX_TABLES) [rows, covered, row.number] = [[], [], 1];
  }
  return tables.map((table, at) => ({ name: String(at + 1), hidden: false, ...table }));
}
