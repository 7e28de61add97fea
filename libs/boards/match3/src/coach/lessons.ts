import { BOMB, CLEARS_ROW, COLOUR_CANDY, powerOf, type Match3View } from '@teneffus/games/match3';
import { powerName } from '../candy/candy';
import { faceText, type Faces } from '../candy/faces';

/** A line of text, beside candies that turn into others. */
export interface Lesson {
  id: string;
  from?: number[];
  into?: number[];
  showsHand?: boolean;
  example?: string;
}

export const TAUGHT_LEVELS = 5;
const MOVES_PER_TOPIC = 3;
const BLUE = 4;

const line = (length: number) => Array<number>(length).fill(BLUE);

/** One for each of the first levels. */
const TOPICS: Lesson[] = [
  { id: 'four', from: line(4), into: [BLUE | CLEARS_ROW] },
  { id: 'corner', into: [BLUE | BOMB] },
  { id: 'five', from: line(5), into: [COLOUR_CANDY] },
  { id: 'pair', from: [BLUE | CLEARS_ROW, BOMB] },
  { id: 'boosters' },
];

/** Like `12 = 3×4 = 24÷2`. Empty outside number mode. */
function equalFaces(candy: number, faces: Faces): string {
  const shown = Array.from({ length: 20 }, (_, id) => faces(candy, id) ?? []).flat();
  return [...new Set(shown.map(faceText))].slice(0, 3).join(' = ');
}

/** A level opens on its goal, goes on to its topic, and then explains the strongest special on the board. */
export function lessonFor(place: number, { level, movesLeft, board, hint }: Match3View, faces: Faces): Lesson | null {
  const topic = TOPICS[place];
  if (!topic) return null;
  const movesMade = level.moves - movesLeft;
  if (place === 0 && movesMade < 2) {
    const example = equalFaces(board.cells[hint?.from ?? 0] ?? 0, faces);
    return example ? { id: 'values', example, showsHand: true } : { id: 'swap', from: line(3), showsHand: true };
  }
  if (movesMade === 0) return { id: level.goals[0]?.type ?? 'score', showsHand: place < 3 };

  const strongest = Math.max(...board.cells.map(powerOf));
  const special = board.cells.find((candy) => strongest > 0 && powerOf(candy) === strongest);
  if (special === undefined || movesMade <= MOVES_PER_TOPIC) return topic;
  return { id: powerName(special), into: [special] };
}
