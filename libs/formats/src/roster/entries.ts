import { isIdentityNumber } from '@teneffus/contracts/pupil-fields';
import { cleanLine } from '@teneffus/questions';
import { cellAt, type Row } from '../table/workbook';
import type { Block } from './blocks';
import { classOf, isSection, joinedClass } from './class-names';
import type { RosterField } from './columns';
import { bareName, splitName } from './names';

/** All that is kept of a child. The class or the number is empty where the list has none. */
export type RosterItem = Record<RosterField, string>;

/** A row's four texts, not yet checked. Nothing else of the row goes further than this. */
export interface Entry {
  block: Block;
  row: number;
  texts: RosterItem;
  hadIdentityNumber: boolean;
}

/** Excel may show a whole number as `17,0` or `1.047`. */
function numberIn(row: Row, column: number | null): string {
  const text = cleanLine(cellAt(row, column)).replace(/^'|^="|"$/g, '');
  if (/^\d{1,3}([., ]\d{3})+$/.test(text)) return text.replace(/\D/g, '');
  return /^[-–]*$/.test(text) ? '' : text.replace(/^(\d+)([.,]0+|[.)-])$/, '$1');
}

function classCell(row: Row, { columns, title }: Block): string {
  const text = joinedClass(cellAt(row, columns.class), cellAt(row, columns.section));
  // A grade or a letter alone says less than the title does.
  return title && (isSection(text) || (!classOf(text) && title.name.startsWith(`${text}/`))) ? title.name : text;
}

/** A form's spare lines hold only their numbering, and a report's last line a date. */
function isSpare(row: Row, { number, firstName, lastName }: RosterItem): boolean {
  if (firstName || lastName) return !/\p{L}/u.test(row.cells.join('')) && !/^\d+$/.test(number);
  const filled = row.cells.filter(Boolean);
  return !/^\d+$/.test(number) && (filled.length < 3 || !filled.some((cell) => /\p{L}/u.test(cell)));
}

export function entriesOf(block: Block): Entry[] {
  const { columns, rows, title } = block;
  const classes = rows.map((row) => classCell(row, block));
  const named = classes.filter(Boolean);
  // A merged cell names its class once, beside the first pupil.
  const isMerged = new Set(named).size === named.length;
  let above = '';

  return rows.flatMap((row, at) => {
    const name = bareName(cellAt(row, columns.firstName));
    const [firstName, lastName] =
      columns.lastName === null
        ? splitName(name, columns.isSurnameFirst)
        : [name, bareName(cellAt(row, columns.lastName))];
    const number = numberIn(row, columns.number);
    const hadIdentityNumber = isIdentityNumber(number) || isIdentityNumber(String(row.numbers?.[columns.number ?? -1]));
    above = (classes[at] ?? '') || (isMerged ? above : '');
    const texts = { class: above || (title?.name ?? ''), number: hadIdentityNumber ? '' : number, firstName, lastName };
    return isSpare(row, texts) ? [] : { block, row: row.number, texts, hadIdentityNumber };
  });
}
