import { boardWord, letterCount, PLAYABLE_LENGTH, type WordLengths } from '@teneffus/games/word';
import type { Language, Question } from '@teneffus/questions';
import { isBlank, isTooLong, MAX_LENGTH, textOf, type Column } from './rows';

/** Why a row adds no word to a game. */
export interface Hint {
  code: 'noWord' | 'noClue' | 'fewLetters' | 'manyLetters' | 'longWord' | 'longClue' | 'repeated';
  column: Column;
  /** The limit that was passed, or the number of the earlier row with the same word. */
  value?: number;
}

export interface Review {
  /** By row index, in order. */
  hints: Map<number, Hint>;
  lengths: WordLengths;
}

interface RowFacts {
  /** Empty for a blank row. */
  word: string;
  letters: number;
  hint: Hint | null;
}

function hintFor(row: Question, letters: number): Hint | null {
  if (isBlank(row)) return null;
  if (isTooLong(row, 'word')) return { code: 'longWord', column: 'word', value: MAX_LENGTH.word };
  if (isTooLong(row, 'clue')) return { code: 'longClue', column: 'clue', value: MAX_LENGTH.clue };
  if (textOf(row, 'word').trim() === '') return { code: 'noWord', column: 'word' };
  if (row.prompt.trim() === '') return { code: 'noClue', column: 'clue' };
  if (letters < PLAYABLE_LENGTH.min) return { code: 'fewLetters', column: 'word', value: PLAYABLE_LENGTH.min };
  if (letters > PLAYABLE_LENGTH.max) return { code: 'manyLetters', column: 'word', value: PLAYABLE_LENGTH.max };
  return null;
}

// A keystroke replaces one row, so the others are never spelled out again.
const known = { tr: new WeakMap<Question, RowFacts>(), en: new WeakMap<Question, RowFacts>() };

function factsOf(row: Question, language: Language): RowFacts {
  let facts = known[language].get(row);
  if (!facts) {
    const word = textOf(row, 'word');
    const letters = letterCount(word);
    facts = { word: boardWord(word, language), letters, hint: hintFor(row, letters) };
    known[language].set(row, facts);
  }
  return facts;
}

/** Reads the rows as the word game will. */
export function reviewRows(rows: readonly Question[], language: Language): Review {
  const review: Review = { hints: new Map(), lengths: {} };
  const firstRowWith = new Map<string, number>();
  rows.forEach((row, index) => {
    const { word, letters, hint } = factsOf(row, language);
    const first = firstRowWith.get(word);
    if (hint) {
      review.hints.set(index, hint);
    } else if (first !== undefined) {
      review.hints.set(index, { code: 'repeated', column: 'word', value: first + 1 });
    } else if (word !== '') {
      firstRowWith.set(word, index);
      review.lengths[letters] = (review.lengths[letters] ?? 0) + 1;
    }
  });
  return review;
}
