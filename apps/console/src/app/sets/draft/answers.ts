// Between a question's stored answers and the words in which a teacher reads and types them.
import {
  cleanLine,
  comparisonKey,
  searchKey,
  toKey,
  writeKey,
  type Language,
  type QuestionContent,
} from '@teneffus/questions';

export const TRUTH_WORDS: Record<Language, Record<string, string>> = {
  tr: { true: 'Doğru', false: 'Yanlış' },
  en: { true: 'True', false: 'False' },
};

/** The fields that only make sense together. */
export type AnswerPart = Pick<QuestionContent, 'type' | 'answers' | 'choices' | 'keepOrder' | 'tolerance'>;

export function answerPartOf({ type, answers, choices, keepOrder, tolerance }: AnswerPart): AnswerPart {
  return { type, answers, choices, keepOrder, tolerance };
}

export const isFilled = (text = '') => text.trim() !== '';

export const isTyped = ({ type }: AnswerPart) => type === 'text' || type === 'number';

export function answersInWords({ type, answers }: AnswerPart, language: Language): string[] {
  if (type === 'boolean') return answers.map((answer) => TRUTH_WORDS[language][answer] ?? answer);
  return type === 'number' ? answers.map((key) => writeKey(key, language)) : answers;
}

/** What is not yet a number stays as she typed it, and `faultOf` points it out. */
export const keyOrText = (typed: string, language: Language) => toKey(typed, language) ?? typed;

export function readTruth(text: string): 'true' | 'false' | null {
  const key = searchKey(text);
  if (/^(dogru|d|evet|true|t|yes)$/.test(key)) return 'true';
  return /^(yanlis|y|hayir|false|f|no)$/.test(key) ? 'false' : null;
}

/** The answers once `text` is pasted over the first, or null if this question cannot have such an answer. */
export function pastedAnswers(question: AnswerPart, text: string, language: Language): string[] | null {
  const { type, answers, choices = [] } = question;
  if (type === 'text') return [text, ...answers.slice(1)];
  if (type === 'choice') {
    const alike = choices.filter((choice) => comparisonKey(choice, language) === comparisonKey(text, language));
    const meant = alike.length > 1 ? alike.filter((choice) => choice === cleanLine(text)) : alike;
    // One cell cannot say what becomes of several right choices.
    return meant.length === 1 && answers.length <= 1 ? meant : null;
  }
  const answer = type === 'number' ? toKey(text, language) : readTruth(text);
  return answer === null ? null : [answer, ...answers.slice(1)];
}
