import type { Language } from '@teneffus/questions';

const AFTER_VOWEL = { mısın: 'aıâ', misin: 'eiî', musun: 'ouû', müsün: 'öü' };

/** The words that ask "are you…?" of a name. In Turkish they follow the last vowel that is spoken. */
export function areYou(name: string, language: Language): string {
  if (language === 'en') return 'Are you';
  // A school number in brackets is not read out, and a closing consonant that stands alone is read with an e: K, "ke".
  const spoken = name
    .toLocaleLowerCase('tr')
    .replace(/ \(.*\)$/, '')
    .replace(/ [^aeıioöuü]\.$/, ' e');
  const vowel = spoken.match(/[aıâeiîouûöü]/g)?.at(-1) ?? 'e';
  return Object.entries(AFTER_VOWEL).find(([, vowels]) => vowels.includes(vowel))?.[0] ?? 'misin';
}
