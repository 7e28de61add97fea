import type { PrepareWordGame } from '@teneffus/contracts';
import { DEFAULT_WORD_OPTIONS, type WordSetup } from '@teneffus/games/word';

const LESSON_MINUTES = 40;

/** What the word game's form holds. */
export interface Choices extends Pick<PrepareWordGame, 'gameSeconds' | 'guessSeconds' | 'order' | 'peek'> {
  minutesLeft: number;
  /** Null until she overrules what the lesson's minutes propose. */
  wordsPerTeam: number | null;
}

export function defaultChoices(): Choices {
  const { gameSeconds, guessSeconds, order, peek } = DEFAULT_WORD_OPTIONS;
  return { gameSeconds, guessSeconds, order, peek, minutesLeft: LESSON_MINUTES, wordsPerTeam: null };
}

export function choicesOf({ order, peek, hands, gameMs, guessMs }: WordSetup): Choices {
  return {
    ...{ order, peek },
    minutesLeft: LESSON_MINUTES,
    wordsPerTeam: hands[0]?.length ?? null,
    gameSeconds: gameMs / 1000,
    guessSeconds: guessMs / 1000,
  };
}
