import { NUMBER_MARKS, type Language } from '@teneffus/questions';
import { encodeUtf8 } from './encoding';
import { guardCell } from './formula-guard';

const SEPARATORS = { tr: ';', en: ',' };

// Every separator is quoted, for a spreadsheet that is set to split at another.
const quote = (cell: string) => (/[;,|"\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** Turkish Excel splits at semicolons, and any Excel reads UTF-8 only after a byte-order mark. */
export function writeCsv(
  rows: readonly (readonly (string | number)[])[],
  excel: Language = 'tr',
): Uint8Array<ArrayBuffer> {
  const write = (cell: string | number) =>
    typeof cell === 'number' ? String(cell).replace('.', NUMBER_MARKS[excel].decimal) : quote(guardCell(cell));
  return encodeUtf8(`\uFEFF${rows.map((cells) => `${cells.map(write).join(SEPARATORS[excel])}\r\n`).join('')}`);
}
