import type { Problem, Severity } from '../problems/problem';
import { columnName, excerpt } from '../table/cell-problems';
import {
  cellAt,
  columnCount,
  columnLetter,
  headerOf,
  rowsBelow,
  withCell,
  type Row,
  type Sheet,
} from '../table/workbook';
import type { ImportKind, TableLayout } from './import-kind';
import type { Preview, PreviewCell, PreviewRow } from './preview';

const TOP_ROWS = 30;
const EXAMPLES = 3;
const SAMPLE_ITEMS = 200;

interface Outcome<Item> {
  layout: TableLayout;
  items: Map<number, Item>;
  /** By row number, and under `undefined` those of the whole sheet. */
  problems: Map<number | undefined, Problem[]>;
}

function worstOf(problems: Problem[]): Severity | null {
  return problems.some(({ severity }) => severity === 'error') ? 'error' : (problems[0]?.severity ?? null);
}

/** One sheet with the user's corrections. */
export class SheetDraft<Item> {
  private headerRow: number | null;
  /** Her own choices. The other fields are found again under a new header. */
  private chosenColumns: TableLayout['columns'] = {};
  private readonly removedRows = new Set<number>();
  private readonly mendedColumns = new Map<number, number[]>();
  /** Columns are found in the sheet as it was read, so that mending a cell never moves them. */
  private readonly original: Sheet;
  private cached?: Outcome<Item>;

  constructor(
    private readonly kind: ImportKind<Item>,
    private sheet: Sheet,
  ) {
    this.original = sheet;
    this.headerRow = kind.findHeader(sheet);
  }

  chooseHeader(row: number | null): void {
    this.headerRow = row;
    this.cached = undefined;
  }

  /** A field that had this column takes the other's in exchange. */
  chooseColumn(field: string, column: number | null): void {
    const { columns } = this.outcome.layout;
    const holder = this.kind.fields.find((other) => column !== null && columns[other] === column);
    this.chosenColumns = { ...columns, ...(holder && { [holder]: columns[field] ?? null }), [field]: column };
    this.cached = undefined;
  }

  mend(row: number, column: number, text: string): void {
    this.sheet = withCell(this.sheet, row, column, text);
    this.mendedColumns.set(row, [...(this.mendedColumns.get(row) ?? []), column]);
    this.cached = undefined;
  }

  setRemoved(row: number, removed: boolean): void {
    if (removed) this.removedRows.add(row);
    else this.removedRows.delete(row);
    this.cached = undefined;
  }

  items(): Item[] {
    return [...this.outcome.items.values()];
  }

  /** A row that she has changed stays among the problems, so that it does not vanish under her hands. */
  listedRows(problemsOnly: boolean): Row[] {
    const { items, problems } = this.outcome;
    if (items.size === 0 && problems.has(undefined)) return rowsBelow(this.sheet, this.headerRow);
    return this.sheet.rows.filter(
      ({ number }) =>
        problems.has(number) ||
        this.removedRows.has(number) ||
        this.mendedColumns.has(number) ||
        (!problemsOnly && items.has(number)),
    );
  }

  summary(): Pick<Preview<Item>, 'topRows' | 'headerRow' | 'columns' | 'fields' | 'problems' | 'counts' | 'sample'> {
    const { layout, items, problems } = this.outcome;
    const worst = [...problems].flatMap(([row, found]) => (row === undefined ? [] : [worstOf(found)]));
    const errors = worst.filter((severity) => severity === 'error').length;
    return {
      topRows: this.sheet.rows
        .slice(0, TOP_ROWS)
        .map(({ number, cells }) => ({ number, text: excerpt(cells.filter(Boolean).join(' · ')) })),
      headerRow: this.headerRow,
      columns: this.describeColumns(),
      fields: this.kind.fields.map((name) => ({ name, column: layout.columns[name] ?? null })),
      problems: problems.get(undefined) ?? [],
      counts: { imported: items.size, errors, warnings: worst.length - errors },
      sample: this.items().slice(0, SAMPLE_ITEMS),
    };
  }

  describeRows(rows: Row[]): PreviewRow[] {
    const { layout, items } = this.outcome;
    const header = headerOf(this.sheet, this.headerRow);
    const mapped = Object.values(layout.columns);

    return rows.map((row) => {
      const problems = this.outcome.problems.get(row.number) ?? [];
      const item = items.get(row.number);
      const shown = item === undefined ? undefined : this.kind.show(item);
      const cell = (column: number | null, text = cellAt(row, column)): PreviewCell => ({
        column,
        name: column === null ? '' : columnName(header, column),
        text,
        severity: worstOf(problems.filter(({ columnIndex }) => columnIndex === column)),
      });
      const noted = [
        ...problems.flatMap(({ columnIndex }) => columnIndex ?? []),
        ...(this.mendedColumns.get(row.number) ?? []),
      ];
      return {
        number: row.number,
        state: this.removedRows.has(row.number) ? 'removed' : shown ? 'imported' : 'left-out',
        cells: this.kind.fields.map((field) => cell(layout.columns[field] ?? null, shown?.texts[field])),
        otherCells: [...new Set(noted)].filter((column) => !mapped.includes(column)).map((column) => cell(column)),
        extras: shown?.extras ?? [],
        problems,
      };
    });
  }

  /** At least one for each field, so that a column that the file lacks can be typed in. */
  private describeColumns(): Preview['columns'] {
    const header = headerOf(this.sheet, this.headerRow);
    const top = rowsBelow(this.sheet, this.headerRow).slice(0, TOP_ROWS);
    return Array.from({ length: Math.max(columnCount(this.sheet), this.kind.fields.length) }, (_, column) => {
      const filled = top.map((row) => cellAt(row, column)).filter(Boolean);
      return {
        letter: columnLetter(column),
        header: excerpt(cellAt(header, column)),
        examples: excerpt(filled.slice(0, EXAMPLES).join(', ')),
      };
    });
  }

  private get outcome(): Outcome<Item> {
    return (this.cached ??= this.extract());
  }

  private extract(): Outcome<Item> {
    const { headerRow } = this;
    const layout = {
      headerRow,
      columns: { ...this.kind.findColumns(this.original, headerRow), ...this.chosenColumns },
    };
    const rows = this.sheet.rows.filter(({ number }) => number === headerRow || !this.removedRows.has(number));
    const extracted = this.kind.extract({ ...this.sheet, rows }, layout);
    const problems: Outcome<Item>['problems'] = new Map();
    for (const problem of extracted.problems)
      problems.set(problem.row, [...(problems.get(problem.row) ?? []), problem]);
    return { layout, items: extracted.items, problems };
  }
}
