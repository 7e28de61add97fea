import type { GameDetail, PrepareWordGame } from '@teneffus/contracts';
import { DEFAULT_WORD_OPTIONS, proposeWordsPerTeam } from '@teneffus/games/word';

const LESSON_MINUTES = 40;

/** What the form holds. */
export interface Choices extends Omit<PrepareWordGame, 'game' | 'setId' | 'wordsPerTeam'> {
  minutesLeft: number;
  /** Null until she overrules what the lesson's minutes propose. */
  wordsPerTeam: number | null;
}

export function defaultChoices(teamNames: readonly string[]): Choices {
  const { gameSeconds, guessSeconds, order, peek } = DEFAULT_WORD_OPTIONS;
  return {
    ...{ gameSeconds, guessSeconds, order, peek },
    className: '',
    teamNames: teamNames.slice(0, 2),
    minutesLeft: LESSON_MINUTES,
    wordsPerTeam: null,
  };
}

export function choicesOf({ className, teamNames, setup }: GameDetail): Choices {
  return {
    ...{ className, teamNames, order: setup.order, peek: setup.peek },
    minutesLeft: LESSON_MINUTES,
    wordsPerTeam: setup.hands[0]?.length ?? null,
    gameSeconds: setup.gameMs / 1000,
    guessSeconds: setup.guessMs / 1000,
  };
}

export function wantedWords({ wordsPerTeam, minutesLeft, teamNames }: Choices): number {
  return wordsPerTeam ?? proposeWordsPerTeam(minutesLeft, teamNames.length);
}

/** A team whose name was cleared gets its seat's usual one back. */
export function toRequest(choices: Choices, setId: string, usualNames: readonly string[]): PrepareWordGame {
  const { minutesLeft, ...options } = choices;
  const teamNames = choices.teamNames.map((name, seat) => name.trim() || (usualNames[seat] ?? ''));
  return { ...options, game: 'word', setId, teamNames, wordsPerTeam: wantedWords(choices) };
}
