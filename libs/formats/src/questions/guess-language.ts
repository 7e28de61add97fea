import type { Language, QuestionContent } from '@teneffus/questions';

/** Letters and pairs that are common in one language and rare in the other. */
const TELLS: Record<Language, RegExp> = {
  tr: /[çğıöşüâÇĞİÖŞÜÂ]/,
  en: /[qwx]|[cgpst]h|ck|e[ae]|o[aou]|^s[cklmnpt]/i,
};

/** The language of the words, which decides whether an `i` is shown as `İ`. Undefined when they don't tell. */
export function guessLanguage(questions: readonly QuestionContent[]): Language | undefined {
  // Only a typed answer is a word of the language. Another may be a number, or `true` in any set.
  const texts = questions.map(({ type, prompt, answers }) => (type === 'text' ? (answers[0] ?? '') : prompt));
  const count = (language: Language) => texts.filter((text) => TELLS[language].test(text)).length;
  const [tr, en] = [count('tr'), count('en')];
  if (tr > en) return 'tr';
  return en > 3 * tr && en >= questions.length / 5 ? 'en' : undefined;
}
