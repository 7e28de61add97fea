import type { Problem } from '../problems/problem';

/**
 * Why a cell's text may not be what was typed. A `partial-date` lacks its day or year, as when `3/10` became one.
 * A `picture` or a `sound` was linked in it.
 */
export type CellMark = 'date' | 'partial-date' | 'error' | 'formula' | 'picture' | 'sound';

export interface Row {
  /** The sheet row, or the line on which the record starts, from 1. */
  number: number;
  /** Each cell as it is shown, trimmed. Empty cells at the end are dropped. */
  cells: string[];
  /** By column index. */
  marks?: Record<number, CellMark>;
  /** By column index: a workbook's stored number, where the text may be rounded or read in two ways. */
  numbers?: Record<number, number>;
  /** By column index: the name of a picture that a card links to. */
  pictures?: Record<number, string>;
  /** It had an unquoted separator within a sentence, and was put together again. */
  isRejoined?: boolean;
}

/** What the lines at the top of an Anki export say. */
export interface AnkiDeck {
  tool: 'anki';
  /** The columns' names, if it gives them. */
  names: string[];
  /** For every note. */
  tags: string[];
  tagColumn: number | null;
  /** Those of the id, the note type and the deck, which are not a note's fields. */
  ownColumns: number[];
}

export interface Sheet {
  /** Empty for a text file. */
  name: string;
  hidden: boolean;
  /** For a web page's table: its caption, and the text between it and the table before. */
  textAbove?: string;
  /** What a text file was split at. */
  delimiter?: string;
  /** For a text file that only a flashcard tool would write. */
  cards?: AnkiDeck | { tool: 'quizlet' };
  /** Only the rows that hold something, in order. */
  rows: Row[];
}

export type FileFormat = 'xlsx' | 'xls' | 'csv' | 'tsv' | 'text' | 'unknown';

/** Holds either at least one sheet, or the one problem that says why not. */
export interface Workbook {
  format: FileFormat;
  sheets: Sheet[];
  problems: Problem[];
}

export function cellAt(row: Row | undefined, column: number | null): string {
  return column === null ? '' : (row?.cells[column] ?? '');
}

/** A title has one cell, and a table's row has more. */
export function isFullRow({ cells }: Row): boolean {
  return cells.filter((cell) => cell !== '').length > 1;
}

export function headerOf(sheet: Sheet, headerRow: number | null): Row | undefined {
  return headerRow === null ? undefined : sheet.rows.find((row) => row.number === headerRow);
}

export function rowsBelow(sheet: Sheet, headerRow: number | null): Row[] {
  return sheet.rows.filter((row) => row.number > (headerRow ?? 0));
}

export function columnCount(sheet: Sheet): number {
  return sheet.rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
}

/** `A` for 0, `AA` for 26. */
export function columnLetter(column: number): string {
  return (column < 26 ? '' : columnLetter(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/** A copy of the sheet with one cell mended. */
export function withCell(sheet: Sheet, rowNumber: number, column: number, text: string): Sheet {
  const without = <Value>(byColumn: Record<number, Value> = {}) =>
    Object.fromEntries(Object.entries(byColumn).filter(([at]) => Number(at) !== column));
  const mend = ({ number, cells, marks, numbers, pictures }: Row): Row => ({
    number,
    cells: Array.from({ length: Math.max(cells.length, column + 1) }, (_, at) =>
      at === column ? text.trim() : (cells[at] ?? ''),
    ),
    marks: without(marks),
    numbers: without(numbers),
    pictures: without(pictures),
  });
  return { ...sheet, rows: sheet.rows.map((row) => (row.number === rowNumber ? mend(row) : row)) };
}
