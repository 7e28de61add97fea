import { boardWord, DEFAULT_WORD_OPTIONS, suitsWordGame } from '@teneffus/games/word';
import { dealSolo, soloWordGame, type SoloSetup, type SoloTypes } from '@teneffus/games/word/solo';
import { extraKeysOf, type PlayQuestion } from '@teneffus/questions';
import { ApiError } from '../http/api-error';
import { DAY_MS } from '../time';
import { PupilDealer } from './dealer';
import type { Sitting, Table } from './table';

/** The rules always have clocks, so no timer is one that nobody runs out. */
const UNTIMED_MS = DAY_MS;

export async function setUpWord(sitting: Sitting, setId: string): Promise<SoloSetup> {
  const dealer = new PupilDealer(sitting, []);
  const set = await dealer.set(setId);
  const leftOfTest = sitting.assignment?.goal.kind === 'answers' ? await dealer.leftToDo() : 0;
  const wordCount = Math.min(leftOfTest || Infinity, DEFAULT_WORD_OPTIONS.wordsPerTeam);

  // The game would else choose by length alone. Of two questions with one word, it can take only one.
  const byWord = new Map<string, PlayQuestion>();
  for (const question of await dealer.inOrderOfNeed(setId, suitsWordGame)) {
    const word = boardWord(question.answers[0] ?? '', set.language);
    if (byWord.size < wordCount && !byWord.has(word)) byWord.set(word, question);
  }
  const questions = [...byWord.values()];

  const { pace } = sitting.pupil.settings;
  const extraKeys = extraKeysOf({ ...set, questions: set.questions.filter(suitsWordGame) });
  const setup = dealSolo(
    { ...set, questions },
    { wordCount, extraKeys, pace: pace === 'usual' ? pace : 'relaxed' },
    sitting.seed,
  );
  if (!setup) throw new ApiError('not-enough-words', 'No question in the set suits the word game');
  return pace === 'off' ? { ...setup, gameMs: UNTIMED_MS, guessMs: UNTIMED_MS } : setup;
}

export const WORD_TABLE: Table<SoloTypes> = {
  game: soloWordGame,

  // The rules judge a guess themselves, and refuse any other game's move.
  intentFor: (_, __, move) => Promise.resolve(move as SoloTypes['intent']),

  screen: (_, { setup, state }, events) =>
    Promise.resolve({
      game: 'word',
      view: soloWordGame.view(state, 0),
      events,
      isUntimed: setup.gameMs === UNTIMED_MS,
    }),
};
