import { comparisonKey, type Language, type QuestionContent } from '@teneffus/questions';

/** The set that questions are added to. */
export interface TargetSet {
  language: Language;
  questions: readonly QuestionContent[];
}

/** "Which is true?" is asked of many things, so a repeat has the same answer, choices and picture too. */
function keyOf({ type, prompt, answers, choices = [], picture }: QuestionContent, language: Language): string {
  const keysOf = (texts: string[]) => texts.map((text) => comparisonKey(text, language)).sort();
  // `0,5` and `0.5` are one key.
  const first = answers.slice(0, 1).map((answer) => (type === 'number' ? answer.replace('.', ',') : answer));
  const rest = type === 'choice' ? [keysOf(answers), keysOf(choices)] : [keysOf(first)];
  return JSON.stringify([comparisonKey(prompt, language), picture?.id, ...rest]);
}

export type RepeatFinder = (question: QuestionContent) => number | null;

/** Gives the number that a question already has in the set. */
export function repeatFinder({ questions, language }: TargetSet): RepeatFinder {
  const places = new Map<string, number>();
  questions.forEach((question, at) => {
    const key = keyOf(question, language);
    if (!places.has(key)) places.set(key, at + 1);
  });
  // Every turn of a page asks again about every question.
  const known = new WeakMap<QuestionContent, number | null>();
  return (question) => {
    if (!known.has(question)) known.set(question, places.get(keyOf(question, language)) ?? null);
    return known.get(question) ?? null;
  };
}
