import { boardWord, type WordSetup } from '@teneffus/games/word';

export interface KeyLine {
  seat: number;
  /** The word's place among its team's, from 1, as the board counts it. */
  number: number;
  word: string;
  clue: string;
}

/** Every word, in the order in which the board will ask them. */
export function keyLines({ hands, language, order }: WordSetup): KeyLine[] {
  const lines = hands.flatMap((hand, seat) =>
    hand.map(({ answer, clue }, place) => ({
      seat,
      number: place + 1,
      word: boardWord(answer, language),
      clue,
    })),
  );
  return order === 'alternate' ? lines.sort((a, b) => a.number - b.number) : lines;
}
