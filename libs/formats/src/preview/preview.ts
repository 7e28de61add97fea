import type { DocumentFormat, SetFacts } from '../documents/document';
import type { Problem, Severity } from '../problems/problem';
import type { Extraction } from '../questions/extract';
import type { FileFormat } from '../table/workbook';

export const PREVIEW_PAGE_SIZE = 50;

export type SourceFormat = FileFormat | DocumentFormat | NonNullable<Extraction['format']>;

export interface PreviewCell {
  /** Null when it cannot be typed in, as while a field has no column. */
  column: number | null;
  /** The column's header, or its letter. */
  name: string;
  text: string;
  severity: Severity | null;
}

export interface PreviewChoice extends PreviewCell {
  isRight: boolean;
}

export interface PreviewRow<Item = unknown> {
  /** What a change calls it by. Several questions of a document may start on one line. */
  id: number;
  /** The sheet row, line or paragraph. */
  number: number;
  /** A `left-out` row gives no item. A `removed` one was taken out by the user, who can bring it back. */
  state: 'imported' | 'left-out' | 'removed';
  /** As much as could be read. */
  item: Item | null;
  /** One for each of the kind's fields. */
  cells: PreviewCell[];
  choices: PreviewChoice[];
  /** For a document: whether a tap on a choice keeps the other right ones. */
  takesSeveral?: boolean;
  /** Cells of other columns that have a problem or were mended. */
  otherCells: PreviewCell[];
  extras: string[];
  problems: Problem[];
  /** Where the same item already stands in the place that it goes to, from 1. */
  repeats: number | null;
}

/** Where the items are in a table. A document has no columns. */
export interface PreviewLayout {
  /** The sheets that hold anything. */
  sheets: { index: number; name: string; hidden: boolean }[];
  sheet: number;
  /** The rows that could be the header. */
  topRows: { number: number; text: string }[];
  headerRow: number | null;
  columns: { letter: string; header: string; examples: string }[];
  fields: { name: string; column: number | null }[];
  /** Null unless the kind's items can have choices. */
  choiceColumns: number[] | null;
}

/** What a draft would import, with one page of its rows. Its size does not grow with the file's. */
export interface Preview<Item = unknown> extends PreviewLayout {
  format: SourceFormat;
  facts: Partial<SetFacts>;
  /** Those of the sheet or the document as a whole. */
  problems: Problem[];
  /** Counts of rows. A row with an error is not counted among the warnings. */
  counts: { imported: number; errors: number; warnings: number };
  /** Counts of repeats: those that would be imported, and those that she has left out all at once. */
  repeats: { kept: number; leftOut: number };
  /** The first items. */
  sample: Item[];
  problemsOnly: boolean;
  /** The rows on all pages. */
  rowCount: number;
  page: number;
  rows: PreviewRow<Item>[];
}
