import {
  boardWord,
  letterCount,
  PLAYABLE_LENGTH,
  wordMisfit,
  type WordLengths,
  type WordMisfit,
} from '@teneffus/games/word';
import { cardMisfit, faultOf, type CardMisfit, type Fault, type Language, type Question } from '@teneffus/questions';
import { isBlank, MAX_LENGTH, tooLongIn, type Cell, type Column } from './rows';

/** Why a question is left out of every game, or of one. */
export type Reason = Fault | WordMisfit | 'repeated-word' | CardMisfit;

/** How one kind of game takes the set. */
export interface Fit {
  count: number;
  /** Row indexes, in order. */
  leftOut: Map<Reason, number[]>;
}

export interface Review {
  /** The complete questions, which the solo quiz and the battle take. */
  any: Fit;
  /** These two look at complete questions only. */
  words: Fit;
  cards: Fit;
  lengths: WordLengths;
  /** From a row's index to that of the first row with the same word. */
  repeats: Map<number, number>;
  /** Whether the set is mainly for the word game, so that its letter counts and warnings matter. */
  isWordList: boolean;
  /** The first cell that the server would refuse. */
  tooLong: Cell | null;
}

const WORD_LIST_SHARE = 0.75;

interface RowFacts {
  isBlank: boolean;
  tooLong: Column | null;
  fault: Fault | null;
  notWord: WordMisfit | null;
  notCard: CardMisfit | null;
  word: string;
  letters: number;
}

// A keystroke replaces one row, so the others are never read again.
const known = { tr: new WeakMap<Question, RowFacts>(), en: new WeakMap<Question, RowFacts>() };

function factsOf(row: Question, language: Language): RowFacts {
  let facts = known[language].get(row);
  if (!facts) {
    const notWord = wordMisfit(row);
    const answer = notWord ? '' : (row.answers[0] ?? '');
    facts = {
      isBlank: isBlank(row),
      tooLong: tooLongIn(row),
      fault: faultOf(row),
      notWord,
      notCard: cardMisfit(row),
      word: boardWord(answer, language),
      letters: letterCount(answer),
    };
    known[language].set(row, facts);
  }
  return facts;
}

const noFit = (): Fit => ({ count: 0, leftOut: new Map() });

function tally(fit: Fit, reason: Reason | null, row: number): void {
  if (!reason) fit.count++;
  else if (!fit.leftOut.get(reason)?.push(row)) fit.leftOut.set(reason, [row]);
}

/** Reads the rows as the games will. */
export function reviewRows(rows: readonly Question[], language: Language): Review {
  const [any, words, cards] = [noFit(), noFit(), noFit()];
  const lengths: WordLengths = {};
  const repeats = new Map<number, number>();
  const firstRowWith = new Map<string, number>();
  let tooLong: Cell | null = null;

  rows.forEach((row, index) => {
    const facts = factsOf(row, language);
    if (facts.tooLong) tooLong ??= { row: index, column: facts.tooLong };
    if (facts.isBlank) return;
    tally(any, facts.fault, index);
    if (facts.fault) return;
    tally(cards, facts.notCard, index);
    if (facts.notWord) return tally(words, facts.notWord, index);

    const first = firstRowWith.get(facts.word);
    tally(words, first === undefined ? null : 'repeated-word', index);
    if (first === undefined) {
      firstRowWith.set(facts.word, index);
      lengths[facts.letters] = (lengths[facts.letters] ?? 0) + 1;
    } else {
      repeats.set(index, first);
    }
  });
  const isWordList = words.count > 0 && words.count + repeats.size >= any.count * WORD_LIST_SHARE;
  return { any, words, cards, lengths, repeats, isWordList, tooLong };
}

/** What a row's warning says. */
export interface Hint {
  code: Fault | 'long-answer' | 'long-prompt' | 'word-too-short' | 'word-too-long' | 'repeated-word';
  column: Column;
  /** The limit that was passed, or the number of the earlier row with the same word. */
  value?: number;
}

export const columnFor = (reason: Reason): Column => (reason === 'missing-prompt' ? 'prompt' : 'answer');

export function faultHint(row: Question): Hint | null {
  if (isBlank(row)) return null;
  const column = tooLongIn(row);
  if (column) return { code: `long-${column}`, column, value: MAX_LENGTH[column] };
  const fault = faultOf(row);
  return fault && { code: fault, column: columnFor(fault) };
}

/** `repeated` is the index of an earlier row with the same word. */
export function wordHint(row: Question, repeated: number | undefined): Hint | null {
  if (repeated !== undefined) return { code: 'repeated-word', column: 'answer', value: repeated + 1 };
  const code = isBlank(row) ? null : wordMisfit(row);
  if (code === 'word-too-short') return { code, column: 'answer', value: PLAYABLE_LENGTH.min };
  return code === 'word-too-long' ? { code, column: 'answer', value: PLAYABLE_LENGTH.max } : null;
}
