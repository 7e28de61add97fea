// The key of a number question. It never groups thousands, so it means the same in any language:
// `56`, `-0,5`, `3.142`, `3/4`, `%25` or `25%`.
import { readNumber, writeNumber } from './numbers';
import type { Language } from './question';
import { fromDecimal, rational, type Rational } from './rational';

/** How an answer is entered. The question fixes it, so retyping `12/4` can never answer `12 ÷ 4`. */
export type NumberForm = 'decimal' | 'fraction' | 'percent';

export interface NumberKey {
  form: NumberForm;
  /** `%25` is 25. */
  value: Rational;
}

const DECIMAL = /^-?\d{1,20}([.,]\d{1,20})?$/;
const FRACTION = /^(-?\d{1,20})\/([1-9]\d{0,19})$/;
/** A space within one number stands before three digits: `2 500`, but not `2 5`. */
const TWO_NUMBERS = /\d\s+(?!\d{3}(?!\d))\d/;

const withoutPercent = (text: string) => text.replace(/^%|%$/, '');

export function readKey(key: string): NumberKey | null {
  const [, top, bottom] = FRACTION.exec(key) ?? [];
  if (top && bottom) return { form: 'fraction', value: rational(BigInt(top), BigInt(bottom)) };
  const digits = withoutPercent(key);
  if (!DECIMAL.test(digits)) return null;
  return { form: digits === key ? 'decimal' : 'percent', value: fromDecimal(digits.replace(',', '.')) };
}

/** The key for what somebody typed, or null if it is no number. In Turkish, `1.000` gives `1000`. */
export function toKey(typed: string, language: Language): string | null {
  const text = typed.trim().replace(/^−/, '-');
  const fraction = text.replace(/\s*[/⁄]\s*/, '/');
  if (FRACTION.test(fraction)) return fraction;
  if (TWO_NUMBERS.test(text)) return null;
  const digits = withoutPercent(text);
  const number = readNumber(digits, language);
  const key = number !== null && digits !== text ? `${number}%` : number;
  return key !== null && readKey(key) ? key : null;
}

/** A key as the language writes it. Anything else comes back unchanged. */
export function writeKey(key: string, language: Language): string {
  const form = readKey(key)?.form;
  if (form === undefined) return key;
  if (form === 'fraction') return key.replace('-', '−');
  const number = writeNumber(withoutPercent(key).replace(',', '.'), language);
  if (form === 'decimal') return number;
  return language === 'tr' ? `%${number}` : `${number}%`;
}
