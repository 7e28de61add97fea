// The possessive suffix of each number's name: bir-i, iki-si, üç-ü, and on-u, yirmi-si, otuz-u.
const ONES = ['', 'i', 'si', 'ü', 'ü', 'i', 'sı', 'si', 'i', 'u'];
const TENS = ['', 'u', 'si', 'u', 'ı', 'si', 'ı', 'i', 'i', 'ı'];

/** `80’in`, `25’i`, `6’yı`. The suffix follows the last word of the number as it is spoken. From 1 to 999,999. */
export function withTurkishSuffix(digits: string, suffix: 'genitive' | 'possessive' | 'accusative'): string {
  const number = Number(digits);
  const possessive = ONES[number % 10] || TENS[(number % 100) / 10] || (number % 1000 === 0 ? 'i' : 'ü');
  const endings = {
    possessive,
    genitive: `${possessive.replace('s', 'n')}n`,
    accusative: possessive.replace('s', 'y'),
  };
  return `${digits}’${endings[suffix]}`;
}
