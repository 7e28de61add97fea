import { headerOf, rowsBelow, withCell, type Sheet } from '../table/workbook';
import { DraftRows, withoutRows, worstOf, type Outcome, type RowContent } from './draft-rows';
import type { Extracted, ImportKind, TableLayout } from './import-kind';
import type { PreviewLayout } from './preview';
import { describeSheetRow } from './sheet-row';
import { describeTable } from './table-layout';

type SheetOutcome<Item> = Outcome<Item> & Pick<Extracted<Item>, 'format'>;

const usedColumns = ({ columns }: TableLayout) => Object.values(columns).map(String).sort().join();

/** One sheet with the user's corrections. A row's id is its number. */
export class SheetRows<Item> extends DraftRows<Item, SheetOutcome<Item>> {
  /** Columns are found in the sheet as it was read, so that mending a cell never moves them. */
  private readonly original: Sheet;
  private found: TableLayout;
  /** Her own choices. The rest is found again under a new header. */
  private chosen: Partial<Omit<TableLayout, 'headerRow'>> = {};
  private readonly mendedColumns = new Map<number, number[]>();
  /** With the removed rows, so that taking one out costs no new reading. */
  private whole?: SheetOutcome<Item>;

  constructor(
    private readonly kind: ImportKind<Item>,
    private sheet: Sheet,
  ) {
    super();
    this.original = sheet;
    this.found = this.findLayout(kind.findHeader(sheet));
  }

  /** Under a header that was not recognised, columns are only guessed, and a guess must not turn hers round. */
  chooseHeader(row: number | null): void {
    const { columns } = this.found;
    const found = this.findLayout(row);
    const areSame = usedColumns(found) === usedColumns(this.found);
    const isGuess = row !== this.kind.findHeader(this.original);
    this.found = areSame && isGuess ? { ...found, columns } : found;
    this.readAgain();
  }

  /** A field that had this column takes the other's in exchange. */
  chooseColumn(field: string, column: number | null): void {
    const { columns } = this.layout;
    const holder = this.kind.fields.find((other) => column !== null && columns[other] === column);
    this.chosen.columns = { ...columns, ...(holder && { [holder]: columns[field] ?? null }), [field]: column };
    this.readAgain();
  }

  chooseChoiceColumns(columns: number[]): void {
    this.chosen.choiceColumns = columns;
    this.readAgain();
  }

  mend(row: number, column: number, text: string): void {
    this.sheet = withCell(this.sheet, row, column, text);
    this.mendedColumns.set(row, [...(this.mendedColumns.get(row) ?? []), column]);
    this.readAgain();
  }

  isMended(row: number): boolean {
    return this.mendedColumns.has(row);
  }

  /** When the sheet as a whole is at fault, every row is shown, so that she can see which columns to choose. */
  ids(): number[] {
    const { items, problems } = this.outcome;
    const numbersOf = (rows: Sheet['rows']) => rows.map(({ number }) => number);
    if (items.size === 0 && worstOf(problems.get(undefined) ?? []) === 'error')
      return numbersOf(rowsBelow(this.sheet, this.layout.headerRow));
    return numbersOf(this.sheet.rows).filter(
      (row) => items.has(row) || problems.has(row) || this.removed.has(row) || this.isMended(row),
    );
  }

  describe(ids: number[]): Map<number, RowContent<Item>> {
    const { kind, layout, outcome } = this;
    const header = headerOf(this.sheet, layout.headerRow);
    const wanted = new Set(ids);
    const described = this.sheet.rows
      .filter(({ number }) => wanted.has(number))
      .map((row) =>
        describeSheetRow(row, {
          ...{ kind, layout, header },
          item: outcome.items.get(row.number) ?? null,
          problems: outcome.problems.get(row.number) ?? [],
          mendedColumns: this.mendedColumns.get(row.number) ?? [],
        }),
      );
    return new Map(described.map((content) => [content.number, content]));
  }

  describeLayout(): Omit<PreviewLayout, 'sheets' | 'sheet'> {
    return describeTable(this.sheet, this.layout, this.kind.fields);
  }

  protected extract(): SheetOutcome<Item> {
    const { kind, sheet, layout, removed } = this;
    const whole = kind.readsRemovedRows ? (this.whole ??= this.outcomeOf(sheet)) : undefined;
    if (whole && (whole.items.size > 0 || removed.size === 0)) return { ...whole, ...withoutRows(whole, removed) };
    const rows = sheet.rows.filter(({ number }) => number === layout.headerRow || !removed.has(number));
    return this.outcomeOf({ ...sheet, rows });
  }

  private readAgain(): void {
    this.whole = undefined;
    this.forgetOutcome();
  }

  private outcomeOf(sheet: Sheet): SheetOutcome<Item> {
    const extracted = this.kind.extract(sheet, this.layout);
    const problems: Outcome<Item>['problems'] = new Map();
    for (const problem of extracted.problems) {
      problems.set(problem.row, [...(problems.get(problem.row) ?? []), problem]);
    }
    return { ...extracted, problems };
  }

  private get layout(): TableLayout {
    return { ...this.found, ...this.chosen };
  }

  private findLayout(headerRow: number | null): TableLayout {
    const { kind, original } = this;
    return {
      headerRow,
      columns: kind.findColumns(original, headerRow),
      choiceColumns: kind.findChoiceColumns?.(original, headerRow),
    };
  }
}
