import { cellAt, rowsBelow, type Sheet, type Workbook } from '../table/workbook';
import { detectLayout } from './layout';

/** Under a header, a few rows are surer than a page of instructions in two columns. */
const HEADER_WEIGHT = 20;

export interface SheetRating {
  index: number;
  sheet: Sheet;
  hasHeader: boolean;
  /** Rows with both a word and a clue. */
  pairs: number;
}

function rate(sheet: Sheet, index: number): SheetRating {
  const { headerRow, promptColumn, answerColumn } = detectLayout(sheet);
  const pairs = rowsBelow(sheet, headerRow).filter((row) => cellAt(row, promptColumn) && cellAt(row, answerColumn));
  return { index, sheet, hasHeader: headerRow !== null, pairs: pairs.length };
}

/** The visible sheets that hold anything, the likeliest first. Hidden ones count only when there are no others. */
export function rankSheets({ sheets }: Workbook): SheetRating[] {
  const filled = sheets.map(rate).filter(({ sheet }) => sheet.rows.length > 0);
  const visible = filled.filter(({ sheet }) => !sheet.hidden);
  const score = ({ hasHeader, pairs }: SheetRating) => (hasHeader ? HEADER_WEIGHT * (pairs + 1) : pairs);
  return (visible.length > 0 ? visible : filled).sort((a, b) => score(b) - score(a));
}

/** The index of the sheet that holds the questions. */
export function chooseSheet(workbook: Workbook): number {
  return rankSheets(workbook)[0]?.index ?? 0;
}
