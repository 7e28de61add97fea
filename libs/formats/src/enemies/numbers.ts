import { readNumber, type Language } from '@teneffus/questions';
import { cellAt, type Row } from '../table/workbook';

/** Digits after a mark that cannot be a group of thousands. */
const DECIMALS = { tr: /^-?0?,\d+$|,(\d\d?|\d{4,})$/, en: /^-?0?\.\d+$|\.(\d\d?|\d{4,})$/ };
const EXPONENT = /^\d+([.,]\d+)?e[+-]?\d+$/i;

/** Whether a file writes decimals as Turkish does or as English does. Undefined when no cell tells. */
export function notationOf(rows: readonly Row[], columns: readonly (number | null)[]): Language | undefined {
  const count = (language: Language) =>
    rows.filter((row) => columns.some((column) => DECIMALS[language].test(cellAt(row, column)))).length;
  const [tr, en] = [count('tr'), count('en')];
  return tr === en ? undefined : tr > en ? 'tr' : 'en';
}

/** Where the file's notation is unknown, `1.250` is read as the column makes likely: large for HP, small otherwise. */
export function numberAt(
  row: Row,
  column: number,
  notation: Language | undefined,
  likely: 'large' | 'small',
): number | null {
  const exact = row.numbers?.[column];
  if (exact !== undefined) return exact;
  const text = cellAt(row, column);
  if (EXPONENT.test(text)) return Number(text.replace(',', '.'));

  const languages = notation ? [notation] : (['tr', 'en'] as const);
  const readings = languages.flatMap((language) => readNumber(text, language) ?? []).map(Number);
  if (readings.length === 0) return null;
  return likely === 'large' ? Math.max(...readings) : Math.min(...readings);
}
