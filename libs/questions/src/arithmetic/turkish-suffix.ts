// The possessive suffix of each number's name: bir-i, iki-si, üç-ü, and on-u, yirmi-si, otuz-u.
const ONES = ['', 'i', 'si', 'ü', 'ü', 'i', 'sı', 'si', 'i', 'u'];
const TENS = ['', 'u', 'si', 'u', 'ı', 'si', 'ı', 'i', 'i', 'ı'];

/** `80’in`, `25’i`. The suffix follows the last word of the number as it is spoken. From 1 to 999,999. */
export function withTurkishSuffix(digits: string, suffix: 'genitive' | 'possessive'): string {
  const number = Number(digits);
  const possessive = ONES[number % 10] || TENS[(number % 100) / 10] || (number % 1000 === 0 ? 'i' : 'ü');
  return `${digits}’${suffix === 'possessive' ? possessive : `${possessive.replace('s', 'n')}n`}`;
}
