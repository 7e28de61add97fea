import { cleanLine } from '@teneffus/questions';
import type { Problem } from '../problems/problem';
import { columnName } from '../table/cell-problems';
import { cellAt, type Row } from '../table/workbook';
import { worstOf, type RowContent } from './draft-rows';
import type { ImportKind, TableLayout } from './import-kind';
import type { PreviewCell, PreviewChoice } from './preview';

interface RowContext<Item> {
  kind: ImportKind<Item>;
  layout: TableLayout;
  header: Row | undefined;
  item: Item | null;
  problems: Problem[];
  mendedColumns: number[];
}

/** A row that gives an item is shown as that item, and any other as its cells. */
export function describeSheetRow<Item>(row: Row, context: RowContext<Item>): RowContent<Item> {
  const { kind, layout, header, item, problems, mendedColumns } = context;
  const { columns, choiceColumns = [] } = layout;
  const shown = item === null ? undefined : kind.show(item);
  const noted = [...problems.flatMap(({ columnIndex }) => columnIndex ?? []), ...mendedColumns];

  const cell = (column: number | null, text = cellAt(row, column)): PreviewCell => ({
    column,
    name: column === null ? '' : columnName(header, column),
    text,
    severity: worstOf(problems.filter(({ columnIndex }) => columnIndex === column)),
  });
  const columnHolding = (text: string) => choiceColumns.find((at) => cleanLine(cellAt(row, at)) === text) ?? null;
  // An empty choice is offered while the row has an error, since a missing one may be the cause.
  const offered = choiceColumns.filter((column) => cellAt(row, column) !== '' || worstOf(problems) === 'error');
  const choices: PreviewChoice[] = shown
    ? (shown.choices ?? []).map(({ text, isRight }) => ({ ...cell(columnHolding(text), text), isRight }))
    : offered.map((column) => ({ ...cell(column), isRight: false }));

  const cells = kind.fields.map((field) => cell(columns[field] ?? null, shown?.texts[field]));
  const isShown = (column: number) => [...cells, ...choices].some((one) => one.column === column);
  return {
    number: row.number,
    item,
    cells,
    choices,
    otherCells: [...new Set(noted)].filter((column) => !isShown(column)).map((column) => cell(column)),
    extras: shown?.extras ?? [],
  };
}
