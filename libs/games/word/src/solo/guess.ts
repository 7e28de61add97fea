import { isRightAnswer } from '@teneffus/questions';
import { boardWord } from '../letters';
import { tilesOf } from '../view';
import { isClosed, layOut, wordIn } from './entry';
import { questionOf, type SoloState } from './state';

export interface Guess {
  given: string;
  right: boolean;
}

/**
 * Judges the open guess, or returns null while she has written nothing. The same keys can mean several words: with
 * the first L of ELLİ open, a typed L is that one or the next. The guess is right if any reading of it is.
 */
export function judgeGuess(state: SoloState): Guess | null {
  const { setup, written } = state;
  const asTyped = boardWord(written, setup.language);
  if (asTyped === '') return null;

  const tiles = tilesOf(state);
  const shown = layOut(written, tiles, setup.language, 'follow');
  const inTiles = [shown, layOut(written, tiles, setup.language, 'skip')].filter(({ fits }) => fits);
  const readings = [...inTiles.map((entry) => wordIn(tiles, entry)), asTyped];

  // With one tile closed, any letter at all would be one slip.
  const forgivesSlip = setup.forgivesSlip && tiles.filter(isClosed).length > 1;
  const rightReading = (forgivesSlip: boolean) =>
    readings.find((given) => isRightAnswer(questionOf(state, state.turn.card), given, { ...setup, forgivesSlip }));
  const given = rightReading(false) ?? rightReading(forgivesSlip);
  if (given !== undefined) return { given, right: true };
  return { given: shown.fits && shown.cursor === null ? wordIn(tiles, shown) : asTyped, right: false };
}
