import type { Language, QuestionContent } from '@teneffus/questions';

/** Letters and pairs that are common in one language and rare in the other. */
const TELLS: Record<Language, RegExp> = {
  tr: /[çğıöşüâÇĞİÖŞÜÂ]/,
  en: /[qwx]|[cgpst]h|ck|e[ae]|o[aou]|^s[cklmnpt]/i,
};

/** The language of the words, which decides whether an `i` is shown as `İ`. Undefined when they don't tell. */
export function guessLanguage(questions: readonly QuestionContent[]): Language | undefined {
  const count = (language: Language) =>
    questions.filter(({ answers }) => TELLS[language].test(answers[0] ?? '')).length;
  const [tr, en] = [count('tr'), count('en')];
  if (tr > en) return 'tr';
  return en > 3 * tr && en >= questions.length / 5 ? 'en' : undefined;
}
