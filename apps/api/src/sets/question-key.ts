import { isComplete, searchKey, type QuestionContent, type QuestionType } from '@teneffus/questions';

/** Null for a half-typed row, which no search finds. */
export type QuestionKey = [type: QuestionType, searchKey: string] | null;

export function questionKey(question: QuestionContent): QuestionKey {
  const { type, prompt, answers, choices = [], tags = [] } = question;
  const said = { choice: choices, boolean: [], text: answers, number: answers }[type];
  return isComplete(question) ? [type, searchKey([prompt, ...said, ...tags].join(' '))] : null;
}
