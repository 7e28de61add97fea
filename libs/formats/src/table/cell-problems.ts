import { cleanLine } from '@teneffus/questions';
import { error, warning, type Problem, type ProblemPlace } from '../problems/problem';
import { cellAt, columnLetter, type Row } from './workbook';

const EXCEL_ERROR = /^#(N\/A|YOK|(NAME|AD)\?|(REF|BAŞV|VALUE|DEĞER|DIV\/0|SAYI\/0|BÖL\/0|NUM|SAYI|NULL|BOŞ)!)$/;
const MONTH = '(Oca|Şub|Mar|Nis|May|Haz|Tem|Ağu|Eyl|Eki|Kas|Ara|Jan|Feb|Apr|Jun|Jul|Aug|Sep|Oct|Nov|Dec)';
/** How Excel writes a typed `3/10` or `1/50` into a CSV. */
const WRITTEN_DATE = new RegExp(`^(\\d\\d?[.-]${MONTH}|${MONTH}[.-]\\d\\d)$`);
/** Bytes that were no letter, UTF-8 read as Latin, a DOS code page, and letters that a save turned into `?`. */
const GARBLED = /[\uFFFD\u0080-\u009F]|Ã[§¼¶‡œ–¢]|Ä[±°Ÿž]|Å[Ÿž]|\p{Ll}[‡Ÿ§]|\p{Ll}\?\p{Ll}/u;

/** A text short enough to quote in a message. */
export function excerpt(text: string): string {
  const letters = Array.from(cleanLine(text.slice(0, 200)));
  return letters.length > 40 ? `${letters.slice(0, 40).join('')}…` : letters.join('');
}

export function columnName(header: Row | undefined, column: number): string {
  return excerpt(cellAt(header, column)) || columnLetter(column);
}

export function placeOf(row: Row, column: number, header: Row | undefined): ProblemPlace {
  return { row: row.number, column: columnName(header, column), columnIndex: column };
}

export function looksLikeDate(row: Row, column: number): boolean {
  return row.marks?.[column] === 'date' || WRITTEN_DATE.test(cellAt(row, column));
}

/** What a spreadsheet or an encoding did to a cell, whatever the cell is for. */
export function cellProblem(row: Row, column: number, header: Row | undefined): Problem | undefined {
  const text = cellAt(row, column);
  const mark = row.marks?.[column];
  const details = () => [{ text: excerpt(text) }, placeOf(row, column, header)] as const;
  if (mark === 'formula') return error('formula-without-value', undefined, placeOf(row, column, header));
  if (mark === 'partial-date') return error('became-date', ...details());
  if (looksLikeDate(row, column)) return warning('date-cell', ...details());
  if (mark === 'error' || EXCEL_ERROR.test(text)) return warning('error-cell', ...details());
  return GARBLED.test(text) ? warning('garbled-text', ...details()) : undefined;
}
