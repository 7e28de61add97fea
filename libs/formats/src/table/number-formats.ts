import type { Language } from '@teneffus/questions';
import { format, getFormatDateInfo, getFormatFromId } from 'numfmt';
import type { CellMark } from './workbook';

export interface ShownCell {
  text: string;
  mark?: CellMark;
}

const GENERAL = 'General';
/** Excel's own limit. */
const MAX_PATTERN_LENGTH = 255;
/** Higher ids without a pattern in the file belong to East Asian editions. */
const LAST_BUILT_IN_ID = 49;
const DAYS_FROM_1900_TO_1904 = 1462;
/** These built-in formats follow the computer's region, which the file does not record. */
const REGIONAL: Record<Language, Partial<Record<number, string>>> = {
  tr: { 14: 'dd\\.mm\\.yyyy', 22: 'dd\\.mm\\.yyyy hh:mm', 9: '%0', 10: '%0.00' },
  en: { 14: 'dd/mm/yyyy', 22: 'dd/mm/yyyy hh:mm' },
};

function markOf(pattern: string): CellMark | undefined {
  const { type, year, month, day } = getFormatDateInfo(pattern);
  if (type === 'none') return undefined;
  // Excel gives `3/10` and `1/50` a short month name. Someone who wants "23 April" picks a format with the long one.
  return month && year !== day && !/mmmm/i.test(pattern) ? 'partial-date' : 'date';
}

/** Shows numbers as Excel does, by the style of their cell. */
export class NumberFormats {
  private readonly custom = new Map<number, string>();
  private readonly formatIds: number[] = [];
  from1904 = false;

  constructor(private readonly language: Language) {}

  addPattern(id: number, pattern = GENERAL): void {
    if (pattern.length <= MAX_PATTERN_LENGTH) this.custom.set(id, pattern);
  }

  /** Styles are numbered in the order in which they are added. */
  addStyle(formatId: number): void {
    this.formatIds.push(formatId);
  }

  show(value: number | boolean, style: number): ShownCell {
    const options = { locale: this.language };
    const pattern = this.patternOf(style);
    // A wide enough column shows a long whole number in full, where General alone would round it.
    if (pattern === GENERAL && Number.isSafeInteger(value)) return { text: String(value) };
    if (typeof value === 'boolean') return { text: format(GENERAL, value, options) };
    try {
      const mark = markOf(pattern);
      const serial = mark && this.from1904 ? value + DAYS_FROM_1900_TO_1904 : value;
      return { text: format(pattern, serial, options).trim(), mark };
    } catch {
      this.custom.set(this.formatIds[style] ?? 0, GENERAL);
      return { text: format(GENERAL, value, options) };
    }
  }

  private patternOf(style: number): string {
    const id = this.formatIds[style] ?? 0;
    return (
      this.custom.get(id) ?? REGIONAL[this.language][id] ?? ((id <= LAST_BUILT_IN_ID && getFormatFromId(id)) || GENERAL)
    );
  }
}
