import type { SheetChoice } from '../preview/import-kind';
import { warning } from '../problems/problem';
import { isNumbering } from '../table/column-profile';
import { cellAt, rowsBelow, type Sheet, type Workbook } from '../table/workbook';
import { detectLayout } from './layout';

/** Under a header, a few rows are surer than a page of instructions in two columns. */
const HEADER_WEIGHT = 20;

interface SheetRating {
  index: number;
  sheet: Sheet;
  hasHeader: boolean;
  /** Rows with both a word and a clue. */
  pairs: number;
}

function rate(sheet: Sheet, index: number): SheetRating {
  const { headerRow, promptColumn, answerColumn } = detectLayout(sheet);
  const pairs = rowsBelow(sheet, headerRow)
    .map((row) => [cellAt(row, promptColumn), cellAt(row, answerColumn)])
    // A number and a letter are a line of an answer key.
    .filter((pair) => pair.every(Boolean) && !pair.every((cell) => cell.length === 1 || isNumbering(cell)));
  return { index, sheet, hasHeader: headerRow !== null, pairs: pairs.length };
}

/** The visible sheets that hold anything, the likeliest first. Hidden ones count only when there are no others. */
function rankSheets({ sheets }: Workbook): SheetRating[] {
  const filled = sheets.map(rate).filter(({ sheet }) => sheet.rows.length > 0);
  const visible = filled.filter(({ sheet }) => !sheet.hidden);
  const score = ({ hasHeader, pairs }: SheetRating) => (hasHeader ? HEADER_WEIGHT * (pairs + 1) : pairs);
  return (visible.length > 0 ? visible : filled).sort((a, b) => score(b) - score(a));
}

/** The sheet that holds the questions, with a warning when others may hold some too. */
export function chooseSheet(workbook: Workbook): SheetChoice {
  const [best, ...others] = rankSheets(workbook);
  const rivals = others.filter(({ pairs, hasHeader }) => pairs > 0 && (hasHeader || !best?.hasHeader));
  const text = rivals.map(({ sheet }) => sheet.name).join(', ');
  return { index: best?.index ?? 0, problems: rivals.length > 0 ? [warning('other-sheets', { text })] : [] };
}
