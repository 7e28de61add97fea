import type { Language } from './question';

export const NUMBER_MARKS: Record<Language, { decimal: string; group: string }> = {
  tr: { decimal: ',', group: '.' },
  en: { decimal: '.', group: ',' },
};

const GROUPED = { tr: /^[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/, en: /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/ };

/**
 * A typed number in canonical form, such as `-1250.5`, or null if it is none. `0,5` and `0.5` are both a half. The
 * language decides only what would otherwise be unclear: `1.000` is a thousand in Turkish, and one in English.
 */
export function readNumber(text: string, language: Language): string | null {
  const [, sign, digits = ''] = /^([-−+]?)([\d.,]+)$/.exec(text.replace(/\s/g, '')) ?? [];
  const ungrouped = GROUPED[language].test(digits) ? digits.replaceAll(NUMBER_MARKS[language].group, '') : digits;
  const [, whole, fraction = ''] = /^(?=.*\d)(\d*)(?:[.,](\d*))?$/.exec(ungrouped) ?? [];
  if (whole === undefined) return null;

  const places = /^\d*[1-9]/.exec(fraction)?.[0];
  const size = (whole.replace(/^0+/, '') || '0') + (places ? `.${places}` : '');
  return (sign === '-' || sign === '−') && size !== '0' ? `-${size}` : size;
}

/** A canonical number as the language writes it. Schoolbooks group digits only from five of them up. */
export function writeNumber(canonical: string, language: Language): string {
  const { decimal, group } = NUMBER_MARKS[language];
  const [whole = '', fraction] = canonical.replace('-', '−').split('.');
  const grouped = /\d{5}/.test(whole) ? whole.replace(/\B(?=(\d{3})+$)/g, group) : whole;
  return fraction === undefined ? grouped : grouped + decimal + fraction;
}
