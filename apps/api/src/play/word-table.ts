import { boardWord, DEFAULT_WORD_OPTIONS, suitsWordGame } from '@teneffus/games/word';
import { dealSolo, soloWordGame, type SoloSetup, type SoloTypes, type SoloView } from '@teneffus/games/word/solo';
import { extraKeysOf, type PlayQuestion } from '@teneffus/questions';
import { ApiError } from '../http/api-error';
import { DAY_MS } from '../time';
import { PupilDealer } from './dealer';
import { isTest, type Sitting, type Table } from './table';

/** The rules always have clocks, so no timer is one that nobody runs out. */
const UNTIMED_MS = DAY_MS;

export async function setUpWord(sitting: Sitting, setId: string): Promise<SoloSetup> {
  const dealer = new PupilDealer(sitting, []);
  const set = await dealer.set(setId);
  const leftOfTest = isTest(sitting.assignment) ? await dealer.leftToDo() : 0;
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

/** A test opens at most half of a word, or all but its last letter would earn the mark. */
function withholdsLetters({ assignment }: Sitting, { question }: SoloView): boolean {
  const letters = question?.tiles.filter(({ kind }) => kind === 'letter') ?? [];
  return isTest(assignment) && 2 * (letters.filter(({ text }) => text !== null).length + 1) > letters.length;
}

export const WORD_TABLE: Table<SoloTypes> = {
  game: soloWordGame,

  intentFor(sitting, { state }, move) {
    const isWithheld = move.type === 'open-letter' && withholdsLetters(sitting, soloWordGame.view(state, 0));
    // The rules judge a guess themselves, and refuse any other game's move.
    return Promise.resolve(isWithheld ? null : (move as SoloTypes['intent']));
  },

  dropped({ setup, state }) {
    const last = state.ended.at(-1);
    const card = last?.outcome === 'unanswered' && setup.hands[last.seat]?.[last.card];
    if (!card) return null;
    return { questionId: card.questionId, revision: card.revision, skill: card.skill, timeMs: last.timeMs };
  },

  screen(sitting, { setup, state }, events) {
    const view = soloWordGame.view(state, 0);
    const allowed = view.allowed.filter((type) => type !== 'open-letter' || !withholdsLetters(sitting, view));
    return Promise.resolve({
      game: 'word',
      view: { ...view, allowed },
      events,
      isUntimed: setup.gameMs === UNTIMED_MS,
    });
  },
};
