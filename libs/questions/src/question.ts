export const LANGUAGES = ['tr', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export const SUBJECTS = ['general', 'turkish', 'maths', 'science', 'social', 'english', 'arts', 'other'] as const;
export type Subject = (typeof SUBJECTS)[number];

export const MAX_QUESTIONS_PER_SET = 20_000;
export const MAX_PROMPT_LENGTH = 1000;
export const MAX_ANSWER_LENGTH = 200;
export const MAX_ANSWERS = 20;
export const MAX_TAG_LENGTH = 60;
export const MAX_TAGS = 20;

/** What a question says. In the word game, the prompt is the clue and the first answer is the word. */
export interface QuestionContent {
  type: 'text';
  prompt: string;
  /** Every accepted answer, in the letter case that the teacher typed. */
  answers: string[];
  tags?: string[];
}

/** A row of a set. The id stays the same through edits. */
export interface Question extends QuestionContent {
  id: string;
}

/** A draft may hold half-typed rows. Only complete ones are played, shared or exported. */
export function isComplete({ prompt, answers }: QuestionContent): boolean {
  return prompt.trim() !== '' && (answers[0] ?? '').trim() !== '';
}

/** What reports group a question under. */
export function skillOf(question: QuestionContent, setId: string): string {
  return question.tags?.[0] ?? `set:${setId}`;
}
