export const LANGUAGES = ['tr', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export const SUBJECTS = ['general', 'turkish', 'maths', 'science', 'social', 'english', 'arts', 'other'] as const;
export type Subject = (typeof SUBJECTS)[number];

export const QUESTION_TYPES = ['text', 'choice', 'boolean', 'number'] as const;
export type QuestionType = (typeof QUESTION_TYPES)[number];

export const MAX_QUESTIONS_PER_SET = 20_000;
export const MAX_PROMPT_LENGTH = 1000;
export const MAX_ANSWER_LENGTH = 200;
export const MAX_ANSWERS = 20;
export const MIN_CHOICES = 2;
export const MAX_CHOICES = 8;
export const MAX_CHOICE_LENGTH = 500;
export const MAX_EXPLANATION_LENGTH = 1000;
export const MAX_ALT_LENGTH = 200;
export const MAX_TAG_LENGTH = 60;
export const MAX_TAGS = 20;
export const TIME_LIMIT_SECONDS = { min: 5, max: 900 } as const;

export interface PictureRef {
  /** The SHA-256 of the stored bytes, in hex. */
  id: string;
  /** What it shows, for a pupil who cannot see it. */
  alt: string;
}

/**
 * What a question says. All types share one shape, so that a draft can hold a half-typed question of any of them;
 * `faultOf` says whether it can be played. The prompt, the choices and the explanation may hold maths notation.
 */
export interface QuestionContent {
  type: QuestionType;
  prompt: string;
  /**
   * - `text`: every accepted answer, in the letter case that the teacher typed. The first is the word game's word.
   * - `choice`: the right choices' texts, exactly as in `choices`.
   * - `boolean`: `true` or `false`.
   * - `number`: every accepted value, as `readKey` reads it.
   */
  answers: string[];
  /** For `choice`. */
  choices?: string[];
  /** For `choice`. Left out, the choices are shuffled unless one of them speaks of the others. */
  keepOrder?: boolean;
  /** For `number`: how far off an answer may be, written like a key. */
  tolerance?: string;
  picture?: PictureRef;
  /** Shown once the question is answered. */
  explanation?: string;
  tags?: string[];
  /** The time limit. Left out, each game uses its own. */
  seconds?: number;
}

/** A row of a set. The id stays the same through edits. */
export interface Question extends QuestionContent {
  id: string;
}

/** What reports group a question under. */
export function skillOf(question: QuestionContent, setId: string): string {
  return question.tags?.[0] ?? `set:${setId}`;
}
