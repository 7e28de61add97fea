import { searchKey } from '@teneffus/questions';
import { cellAt, isFullRow, type Row, type Sheet } from '../table/workbook';
import { classIn, type ClassTitle } from './class-names';
import { guessedColumns, headedColumns, namedColumns, type RosterColumns } from './columns';
import { isHeader, namesAnother, rolesOf } from './headers';
import { partsOf } from './parts';
import { isAside, isSignature, type Heading } from './titles';
import { splitLine } from './typed-lines';

/** Rows that share a header and a title. e-Okul writes one for each class. */
export interface Block {
  sheet: Sheet;
  title?: ClassTitle;
  header?: Row;
  columns: RosterColumns;
  rows: Row[];
}

interface Stretch {
  title?: ClassTitle;
  heading?: Heading;
  rows: Row[];
}

/** Her own choice of the first sheet's header. Undefined leaves it to be found. */
export type HeaderChoice = number | null | undefined;

/** Keeps the class of the last title, for the lists that follow it on the same page. */
class Scanner {
  title?: ClassTitle;

  stretchesOf(rows: readonly Row[], chosen: HeaderChoice): Stretch[] {
    const heads = (row: Row) =>
      row.number === chosen || (chosen !== null && row.number > (chosen ?? 0) && isHeader(row));
    const firstHeader = rows.findIndex(heads);
    const stretches: Stretch[] = [];
    let heading: Heading | undefined;
    let open: Stretch | undefined;

    rows.forEach((row, at) => {
      if (heads(row)) {
        const roles = rolesOf(row, rows[at - 1]);
        heading = { row, roles, columns: namedColumns(roles) };
        open = undefined;
      } else if (at < firstHeader || isAside(row, heading)) {
        if (open && isSignature(open.rows, row)) open.rows.pop();
        if (this.readTitle(row.cells.join(' '))) open = undefined;
      } else {
        if (!open) stretches.push((open = { title: this.title, heading, rows: [] }));
        open.rows.push(row);
      }
    });
    return stretches;
  }

  /** A section that cannot be read must not pass for the one before it. */
  readTitle(text: string): boolean {
    const title = classIn(text);
    if (!title && !/\bsubesi\b/.test(searchKey(text))) return false;
    this.title = title;
    return true;
  }
}

/** An unknown header, as in another language, has a word where the rows below have numbers. */
function withUnknownHeader(rows: Row[]): Pick<Block, 'header' | 'rows' | 'columns'> {
  const [first, ...below] = rows;
  const columns = guessedColumns(below);
  const hasHeader = /^\p{L}\D*$/u.test(cellAt(first, columns.number)) && !/\d/.test(first?.cells.join('') ?? '');
  return hasHeader ? { header: first, rows: below, columns } : { rows, columns: guessedColumns(rows) };
}

function blockOf(sheet: Sheet, { title, heading, rows }: Stretch): Block {
  const isLines = rows.filter(isFullRow).length < rows.length / 2 && !(heading && isFullRow(heading.row));
  if (isLines && !heading?.columns.isSurnameFirst) {
    const cut = rows.map(splitLine);
    return { sheet, title, rows: cut, columns: { ...guessedColumns(cut), lastName: null } };
  }
  if (!heading) return { sheet, title, ...withUnknownHeader(rows) };
  return { sheet, title, header: heading.row, rows, columns: columnsUnder(heading, rows) };
}

/** Where the header does not say which column holds the names, it still says which do not. */
function columnsUnder({ row: header, roles }: Heading, rows: Row[]): RosterColumns {
  const columns = headedColumns(header, roles, rows);
  if (columns.firstName !== null) return columns;
  const isOpen = (at: number) => !roles[at] && !namesAnother(cellAt(header, at));
  const open = rows.map((row) => ({ ...row, cells: row.cells.map((cell, at) => (isOpen(at) ? cell : '')) }));
  const { firstName, lastName } = guessedColumns(open);
  return { ...columns, firstName, lastName: columns.lastName ?? lastName };
}

function withProgrammes(blocks: Block[]): Block[] {
  const programmes = new Map<string, Set<string>>();
  for (const { title } of blocks) {
    if (title?.programme)
      programmes.set(title.name, (programmes.get(title.name) ?? new Set<string>()).add(title.programme));
  }
  return blocks.map((block) => {
    const { name = '', programme } = block.title ?? {};
    const isShared = programme && (programmes.get(name)?.size ?? 0) > 1;
    return isShared ? { ...block, title: { name: `${name} ${programme}` } } : block;
  });
}

export function findBlocks(sheets: readonly Sheet[], chosen?: HeaderChoice): Block[] {
  const scanner = new Scanner();
  const blocks = sheets.flatMap((sheet, at) => {
    // A web page's tables follow one another, and a workbook's sheets stand alone.
    if (sheet.textAbove === undefined) scanner.title = classIn(sheet.name);
    else scanner.readTitle(sheet.textAbove);
    return partsOf(sheet)
      .flatMap((rows) => scanner.stretchesOf(rows, at === 0 ? chosen : undefined))
      .map((stretch) => blockOf(sheet, stretch));
  });
  return withProgrammes(blocks);
}
