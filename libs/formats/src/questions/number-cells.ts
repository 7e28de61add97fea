import { NUMBER_MARKS, readKey, toKey, type Language } from '@teneffus/questions';

/** A thousand in one language, and one in the other. */
const TWO_WAYS = /^%?-?[1-9]\d{0,2}([.,])\d{3}%?$/;
const CODE = /^0\d/;

/** `stored` is the number that a workbook keeps behind the text. */
export function isAmbiguous(text: string, stored?: number, language?: Language): boolean {
  const mark = TWO_WAYS.exec(text)?.[1];
  if (mark === undefined) return false;
  if (stored !== undefined) return Math.abs(stored) >= 1000;
  return language === undefined || mark !== NUMBER_MARKS[language].decimal;
}

/** Whether an answer is a number though nothing says so. */
export const isPlainNumber = (text: string, stored?: number): boolean =>
  readKey(text) !== null && !CODE.test(text) && !isAmbiguous(text, stored);

/** The key in a cell that is said to hold a number. It stays as she saw it wherever it can. */
export function keyIn(text: string, stored: number | undefined, language: Language = 'tr'): string | null {
  if (stored !== undefined && !isPlainNumber(text, stored)) return toKey(String(stored), 'en');
  return readKey(text) ? text : toKey(text, language);
}

/** A key that a reader of this language cannot take for a thousand times more. */
export const unambiguousKey = (key: string, language: Language): string =>
  TWO_WAYS.test(key) ? key.replace(/[.,]/, NUMBER_MARKS[language].decimal) : key;
