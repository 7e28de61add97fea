import type { Language, QuestionContent } from './question';
import { upperCase } from './text';

/** In the order that children learn, and not a typewriter's, whose rows would also be too long for a phone. */
export const ALPHABETS: Record<Language, readonly string[]> = {
  tr: Array.from('ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ'),
  en: Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
};

const DIGITS = Array.from('1234567890');

/** The keys that a set's typed answers need besides its alphabet. From the whole set, so that they hint at none. */
export function extraKeysOf({
  language,
  questions,
}: {
  language: Language;
  questions: readonly QuestionContent[];
}): string[] {
  const answers = questions.flatMap(({ type, answers: [first = ''] }) => (type === 'text' ? first : []));
  const used = new Set(upperCase(answers.join(' '), language).replace(/[‘’]/g, "'"));
  const others = [...used].filter((key) => !/[\d ]/.test(key) && !ALPHABETS[language].includes(key)).sort();
  return DIGITS.some((digit) => used.has(digit)) ? [...others, ...DIGITS] : others;
}
