import type { Problem } from '../problems/problem';
import type { Sheet, Workbook } from '../table/workbook';
import type { SourceFormat } from './preview';

export interface SheetChoice {
  index: number;
  problems: Problem[];
}

export interface TableLayout<Field extends string = string> {
  /** The header's `number`. It and the rows above it are not imported. */
  headerRow: number | null;
  /** Indexes into a row's `cells`. */
  columns: Record<Field, number | null>;
  /** For a kind whose items can have choices. */
  choiceColumns?: number[];
}

export interface Extracted<Item> {
  /** By the `number` of the row that each came from, in the sheet's order. */
  items: Map<number, Item>;
  problems: Problem[];
  /** When the sheet tells more than the type of its file. */
  format?: SourceFormat;
}

export interface ShownItem<Field extends string> {
  /** A field that is left out is shown as its cell. */
  texts: Partial<Record<Field, string>>;
  choices?: { text: string; isRight: boolean }[];
  /** Whatever else it took from its row. */
  extras: string[];
}

/** All that a preview needs to know about one kind of table. */
export interface ImportKind<Item, Field extends string = string> {
  /** What the user can choose a column for, in the order of a row's cells. */
  fields: readonly Field[];
  /** Whether a row tells how the others are read, as a key of 0 does. Taking it out must then not change them. */
  readsRemovedRows?: boolean;
  chooseSheet(workbook: Workbook): SheetChoice;
  findHeader(sheet: Sheet): number | null;
  findColumns(sheet: Sheet, headerRow: number | null): Record<Field, number | null>;
  findChoiceColumns?(sheet: Sheet, headerRow: number | null): number[];
  extract(sheet: Sheet, layout: TableLayout<Field>): Extracted<Item>;
  show(item: Item): ShownItem<Field>;
  /** Where the same item already stands in the place that it goes to, from 1. */
  findRepeat?(item: Item): number | null;
}
