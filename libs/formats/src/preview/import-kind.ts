import type { Problem } from '../problems/problem';
import type { Sheet, Workbook } from '../table/workbook';

export interface SheetChoice {
  index: number;
  problems: Problem[];
}

export interface TableLayout<Field extends string = string> {
  /** The header's `number`. It and the rows above it are not imported. */
  headerRow: number | null;
  /** Indexes into a row's `cells`. */
  columns: Record<Field, number | null>;
}

export interface Extracted<Item> {
  /** By the `number` of the row that each came from, in the sheet's order. */
  items: Map<number, Item>;
  problems: Problem[];
}

/** All that a preview needs to know about one kind of table. */
export interface ImportKind<Item, Field extends string = string> {
  /** What the user can choose a column for, in the order shown. */
  fields: readonly Field[];
  chooseSheet(workbook: Workbook): SheetChoice;
  findHeader(sheet: Sheet): number | null;
  findColumns(sheet: Sheet, headerRow: number | null): Record<Field, number | null>;
  extract(sheet: Sheet, layout: TableLayout<Field>): Extracted<Item>;
  /** An item's text in each field, and whatever else it took from its row. */
  show(item: Item): { texts: Record<Field, string>; extras: string[] };
}
