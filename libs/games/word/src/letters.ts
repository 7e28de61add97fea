import { cleanLine, hasMaths, isComplete, upperCase, type Language, type QuestionContent } from '@teneffus/questions';

/** One letter would be no puzzle, and more than this cannot be read from the back row. */
export const PLAYABLE_LENGTH = { min: 2, max: 30 } as const;

export interface Glyph {
  text: string;
  /** Letters and digits hide behind tiles. Spaces and punctuation are shown and not counted. */
  isLetter: boolean;
}

// A character with its accents. Firefox 115 has no Intl.Segmenter.
const CHARACTER = /\P{M}\p{M}*/gu;
// Modifier letters such as ʼ are apostrophes to a reader.
const LETTER = /^[\p{Lu}\p{Ll}\p{Lt}\p{Lo}\p{N}]/u;

const charactersOf = (answer: string) => cleanLine(answer).match(CHARACTER) ?? [];

export function spell(answer: string, language: Language): Glyph[] {
  return charactersOf(answer).map((character) => ({
    text: upperCase(character, language),
    isLetter: LETTER.test(character),
  }));
}

export function letterCount(answer: string): number {
  return charactersOf(answer).filter((character) => LETTER.test(character)).length;
}

/** The word as the board writes it. Two questions with the same one never meet in a game. */
export function boardWord(answer: string, language: Language): string {
  return upperCase(cleanLine(answer), language);
}

export function isPlayableWord(answer: string): boolean {
  const length = letterCount(answer);
  return length >= PLAYABLE_LENGTH.min && length <= PLAYABLE_LENGTH.max;
}

export type WordMisfit = 'not-typed' | 'has-picture' | 'has-maths' | 'word-too-short' | 'word-too-long';

/** Why a complete question cannot be a word and its clue. The stage shows plain text alone. */
export function wordMisfit({ type, prompt, picture, answers: [word = ''] }: QuestionContent): WordMisfit | null {
  if (type !== 'text') return 'not-typed';
  if (picture) return 'has-picture';
  if (hasMaths(prompt) || hasMaths(word)) return 'has-maths';
  const length = letterCount(word);
  if (length < PLAYABLE_LENGTH.min) return 'word-too-short';
  return length > PLAYABLE_LENGTH.max ? 'word-too-long' : null;
}

export const suitsWordGame = (question: QuestionContent) => isComplete(question) && wordMisfit(question) === null;

/** How many different playable words there are of each length. */
export type WordLengths = Record<number, number>;

export function countWordLengths(questions: readonly QuestionContent[], language: Language): WordLengths {
  const answers = questions.filter(suitsWordGame).map((question) => question.answers[0] ?? '');
  const distinct = new Map(answers.map((answer) => [boardWord(answer, language), answer]));
  const counts: WordLengths = {};
  for (const answer of distinct.values()) {
    const length = letterCount(answer);
    counts[length] = (counts[length] ?? 0) + 1;
  }
  return counts;
}
