import { cellAt, isFullRow, type Row } from './workbook';

/** What a column's cells look like, for telling columns apart when no header names them. */
export interface ColumnProfile {
  column: number;
  /** Shares from 0 to 1: of all rows for `filled`, and of the filled ones for the others. */
  filled: number;
  numeric: number;
  distinct: number;
  meanLength: number;
}

const SAMPLE_ROWS = 200;
/** Cells this long on average are more than a label or a word. */
export const PHRASE_LENGTH = 12;

export const shareOf = (rows: readonly Row[], holds: (row: Row) => boolean): number =>
  rows.filter(holds).length / (rows.length || 1);

/** A number, a list's numbering or a bullet. */
export function isNumbering(cell: string): boolean {
  return /^(\d[\d.,]*\s?[)-]?|[•·▪●○*\uF0B7])$/.test(cell);
}

/** At most so many rows, spread over the whole list. */
export function sampleOf(rows: readonly Row[], size = SAMPLE_ROWS): Row[] {
  const step = Math.ceil(rows.length / size);
  return rows.filter((_, at) => at % step === 0);
}

/** Profiles of the columns that hold anything. */
export function profileColumns(rows: readonly Row[]): ColumnProfile[] {
  const sample = sampleOf(rows);
  const width = Math.max(0, ...sample.map((row) => row.cells.length));
  return Array.from({ length: width }, (_, column) => {
    const cells = sample.map((row) => cellAt(row, column)).filter((cell) => cell !== '');
    return {
      column,
      filled: cells.length / sample.length,
      numeric: cells.filter(isNumbering).length / cells.length,
      distinct: new Set(cells).size / cells.length,
      meanLength: cells.reduce((sum, cell) => sum + cell.length, 0) / cells.length,
    };
  }).filter(({ filled }) => filled > 0);
}

function countsUp(rows: readonly Row[], column: number): boolean {
  const numbers = rows.slice(0, 20).map((row) => parseInt(cellAt(row, column), 10));
  return numbers.length > 1 && numbers.every((number, at) => number - at === numbers[0]);
}

/** The columns, those with the most varied text first. Numbers, categories and stray notes are not `likely` text. */
export function rankColumns(rows: readonly Row[]): (ColumnProfile & { likely: boolean })[] {
  const full = rows.filter(isFullRow);
  const worthOf = ({ column, filled, numeric, distinct }: ColumnProfile) =>
    filled * distinct * (1 - numeric * (countsUp(full, column) ? 0.99 : 0.9));
  return profileColumns(full.length > 0 ? full : rows)
    .map((profile) => ({ profile, worth: worthOf(profile) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ profile, worth }) => ({ ...profile, likely: worth > 0.5 }));
}
