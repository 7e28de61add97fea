import { searchKey } from '@teneffus/questions';
import { cellAt, isFullRow, type Row } from '../table/workbook';
import { classOf, isGrade } from './class-names';
import type { RosterColumns } from './columns';
import type { Role } from './headers';
import { looksLikeName } from './names';

const MAX_READ = 400;
const WIDE_ROW = 4;
/** After a whole name, as in `Ali Işık (sınıf başkanı)`. */
const REMARK = /(?<=\p{L} \p{L}+) ?(\(| [-–] )(?!.*(list|ogretmen|teacher)).*/u;
/** Words of titles, totals and signatures, which no child is called. */
const TITLE_WORDS = new RegExp(
  `\\b(${[
    'sinif(i|lar\\w*)?|subesi|liste(si|ler\\w*)?|ogrenci\\w*|ogretmen\\w*|mudur(u|lugu)?|baskani|toplam|sayisi|mevcu[td]u?',
    'valiligi|kaymakamligi|bakanligi|(ilk|orta|ana)?okulu|lisesi|koleji|ogretim|donem|tarih|sayfa|imza|oog\\d+\\w*',
    'class|roster|register|list|students?|pupils?|teacher|school|total|page \\d+|date|exported|generated|printed|report',
  ].join('|')})\\b|^t\\.? ?c\\.?$|^#|^[\\p{L} .]+:(?! ?\\d+$)`,
  'u',
);

const isTitleText = (cell: string) => TITLE_WORDS.test(searchKey(cell.slice(0, MAX_READ)).replace(REMARK, ''));
const isWhole = (cell: string) => /^\d+[.)]?$/.test(cell);

export interface Heading {
  row: Row;
  roles: (Role | undefined)[];
  columns: RosterColumns;
}

/** Whether a row is about the list and not in it: a title, a teacher's name, a total. */
export function isAside(row: Row, heading?: Heading): boolean {
  const filled = row.cells.filter(Boolean);
  const [only = ''] = filled;
  if (filled.length === 1 && (classOf(only) ?? isTitleText(only))) return true;

  const name = cellAt(row, heading?.columns.firstName ?? null);
  const isNamed = looksLikeName(name) && !isTitleText(name);
  if (isNamed && isWhole(cellAt(row, heading?.columns.number ?? null))) return false;
  // In a pupil's row, a column such as the school's name says nothing.
  const fillsTable = isNamed || filled.length >= WIDE_ROW;
  const isOthers = (at: number) => fillsTable && !heading?.roles[at] && cellAt(heading?.row, at) !== '';
  const telling = row.cells.filter((cell, at) => cell !== '' && (!isOthers(at) || cell.endsWith(':')));
  const lead = telling.find((cell) => isWhole(cell) || (/\p{L}/u.test(cell) && !classOf(cell) && !isGrade(cell)));
  return lead === undefined ? !!classOf(only) && !heading?.roles.includes('class') : isTitleText(lead);
}

/** Whether the last of a table's rows is the name of the teacher who signs it, standing alone above her post. */
export function isSignature(rows: readonly Row[], below: Row): boolean {
  const [first, last] = [rows[0], rows.at(-1)];
  const isPost = /(ogretmeni|muduru|yardimcisi|teacher|principal)$/.test(
    searchKey(below.cells.join('').slice(0, MAX_READ)),
  );
  const isAbove = last?.number === below.number - 1 && last.cells.length === below.cells.length;
  return isPost && isAbove && !isFullRow(last) && !!first && isFullRow(first);
}
