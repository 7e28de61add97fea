import { encodeUtf8 } from './encoding';
import { guardCell } from './formula-guard';

// Commas and tabs are quoted too, for a spreadsheet that is set to split at them.
const quote = (cell: string) => (/[;,|"\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** Turkish Excel splits at semicolons, and reads UTF-8 only after a byte-order mark. */
export function writeCsv(rows: readonly (readonly string[])[]): Uint8Array<ArrayBuffer> {
  const lines = rows.map((cells) => `${cells.map((cell) => quote(guardCell(cell))).join(';')}\r\n`);
  return encodeUtf8(`\uFEFF${lines.join('')}`);
}
