import type { LiveSetup } from '@teneffus/engine';
import type { PlaySet } from '@teneffus/questions';
import { dealWords, wordCardOf } from '../deal';
import { suitsWordGame } from '../letters';
import type { WordOptions } from '../setup';
import type { BuzzerSetup } from './state';

export interface BuzzerOptions extends LiveSetup, Pick<WordOptions, 'gameSeconds' | 'guessSeconds'> {
  wordCount: number;
}

/** Null when no question of the set suits the game. */
export function dealBuzzer(
  { language, questions }: Pick<PlaySet, 'language' | 'questions'>,
  { wordCount, gameSeconds, guessSeconds, teamCount, advancesAlone }: BuzzerOptions,
  seed: number,
): BuzzerSetup | null {
  const setup = dealWords(
    { language, cards: questions.filter(suitsWordGame).map(wordCardOf) },
    { teamCount: 1, wordsPerTeam: wordCount, gameSeconds, guessSeconds, order: 'alternate', peek: false },
    seed,
  );
  return setup && { ...setup, teamCount, advancesAlone };
}
