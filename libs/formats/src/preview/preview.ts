import type { Problem, Severity } from '../problems/problem';

export const PREVIEW_PAGE_SIZE = 50;

export interface PreviewCell {
  /** Null while the field has no column. */
  column: number | null;
  /** The column's header, or its letter. */
  name: string;
  text: string;
  severity: Severity | null;
}

export interface PreviewRow {
  number: number;
  /** A `left-out` row gives no item. A `removed` one was taken out by the user, who can bring it back. */
  state: 'imported' | 'left-out' | 'removed';
  /** One for each field. */
  cells: PreviewCell[];
  /** Cells of other columns that have a problem or were mended. */
  otherCells: PreviewCell[];
  extras: string[];
  problems: Problem[];
}

/** What a draft would import, with one page of its rows. Its size does not grow with the file's. */
export interface Preview<Item = unknown> {
  /** The sheets that hold anything. */
  sheets: { index: number; name: string; hidden: boolean }[];
  sheet: number;
  /** The rows that could be the header. */
  topRows: { number: number; text: string }[];
  headerRow: number | null;
  columns: { letter: string; header: string; examples: string }[];
  fields: { name: string; column: number | null }[];
  /** Those of the sheet as a whole. */
  problems: Problem[];
  /** Counts of rows. A row with an error is not counted among the warnings. */
  counts: { imported: number; errors: number; warnings: number };
  /** The first items. */
  sample: Item[];
  problemsOnly: boolean;
  /** The rows on all pages. */
  rowCount: number;
  page: number;
  rows: PreviewRow[];
}
