import type { Language } from '@teneffus/questions';

const AFTER_VOWEL = { mısın: 'aıâ', misin: 'eiî', musun: 'ouû', müsün: 'öü' };
const UNITS = ['sıfır', 'bir', 'iki', 'üç', 'dört', 'beş', 'altı', 'yedi', 'sekiz', 'dokuz'];
const TENS = ['yüz', 'on', 'yirmi', 'otuz', 'kırk', 'elli', 'altmış', 'yetmiş', 'seksen', 'doksan'];

/** Of a number that ends a nickname, as it is read aloud. */
function lastWordOf(digits: string): string {
  const number = Number(digits);
  if (number === 0 || number % 10 > 0) return UNITS[number % 10] ?? '';
  return number % 1000 === 0 ? 'bin' : (TENS[(number % 100) / 10] ?? '');
}

/** The words that ask "are you…?" of a name. In Turkish they follow the last vowel that is spoken. */
export function areYou(name: string, language: Language): string {
  if (language === 'en') return 'Are you';
  // A school number in brackets is not read out, and a closing consonant that stands alone is read with an e: K, "ke".
  const spoken = name
    .toLocaleLowerCase('tr')
    .replace(/ \(.*\)$/, '')
    .replace(/\d+$/, lastWordOf)
    .replace(/ [^aeıioöuü]\.$/, ' e');
  const vowel = spoken.match(/[aıâeiîouûöü]/g)?.at(-1) ?? 'e';
  return Object.entries(AFTER_VOWEL).find(([, vowels]) => vowels.includes(vowel))?.[0] ?? 'misin';
}
