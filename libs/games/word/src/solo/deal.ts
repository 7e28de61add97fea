import type { PlaySet } from '@teneffus/questions';
import { dealWords, wordCardOf, type Deck } from '../deal';
import { letterCount, suitsWordGame } from '../letters';
import { DEFAULT_WORD_OPTIONS } from '../setup';
import type { SoloSetup } from './state';

const { gameSeconds, guessSeconds } = DEFAULT_WORD_OPTIONS;

export const SOLO_CLOCKS = {
  usual: { gameSeconds, guessSeconds },
  relaxed: { gameSeconds: 3 * gameSeconds, guessSeconds: 3 * guessSeconds },
} as const;

export interface SoloOptions extends Pick<Deck, 'timesSeen'>, Pick<SoloSetup, 'pace' | 'extraKeys'> {
  wordCount: number;
}

/** Null when no question of the set suits the game. */
export function dealSolo(set: PlaySet, options: SoloOptions, seed: number): SoloSetup | null {
  const { id: setId, language, forgivesLetters, forgivesSlip } = set;
  const { wordCount, pace, extraKeys, timesSeen } = options;
  const questions = new Map(set.questions.filter(suitsWordGame).map((question) => [wordCardOf(question), question]));
  const setup = dealWords(
    { language, cards: [...questions.keys()], timesSeen },
    { ...DEFAULT_WORD_OPTIONS, ...SOLO_CLOCKS[pace], teamCount: 1, wordsPerTeam: wordCount, peek: false },
    seed,
  );
  return (
    setup && {
      ...setup,
      ...{ setId, forgivesLetters, forgivesSlip, pace },
      questions: setup.hands.flat().flatMap((card) => questions.get(card) ?? []),
      // Marks are already in the tiles, and each key fewer is room on a phone.
      extraKeys: extraKeys.filter((key) => letterCount(key) > 0),
    }
  );
}
