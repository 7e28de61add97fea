import type { Language } from './question';

// Control characters, lone surrogates, soft hyphens, zero-width spaces, direction marks and byte-order marks.
// The zero-width joiner stays, because emoji are built with it.
const INVISIBLE = /[^\P{Cc}\s]|[\p{Cs}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/gu;

// No writing stacks more marks than this on a letter, and normalising takes the square of their number.
const MARK_PILE = /(\p{M}{30})\p{M}+/gu;

// Anything but Latin letters and ASCII with single spaces between them, which is clean already. Most text is.
const MAY_NEED_CLEANING = /[^ -~\u00C0-\u024F]|^ | $| {2}/;

/** Text as it is stored: NFC, ordinary single spaces, `\n` for line breaks and nothing invisible. */
export function cleanText(text: string): string {
  if (!MAY_NEED_CLEANING.test(text)) return text;
  return text
    .replace(INVISIBLE, '')
    .replace(MARK_PILE, '$1')
    .normalize('NFC')
    .split(/\r\n|[\r\n\v\u2028\u2029]/)
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .join('\n')
    .trim();
}

/** Like `cleanText`, for names and answers, which have no line breaks. */
export function cleanLine(text: string): string {
  return cleanText(text).replace(/\n+/g, ' ');
}

export function upperCase(text: string, language: Language): string {
  return text.normalize('NFC').toLocaleUpperCase(language).normalize('NFC');
}

/** Equal for two texts that differ only in case, spacing or Unicode form. `kır` and `kir` stay apart. */
export function comparisonKey(text: string, language: Language): string {
  return upperCase(cleanLine(text), language);
}

/**
 * A looser key for searching in any language. It also drops accents and joins `I`, `İ`, `ı` and `i`,
 * so `ISIK`, `ışık` and `Işık` find each other from any keyboard.
 */
export function searchKey(text: string): string {
  return cleanLine(text).normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replace(/ı/g, 'i').replace(/[‘’]/g, "'");
}
