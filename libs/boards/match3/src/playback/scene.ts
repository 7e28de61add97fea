import { BLOCK, type Cleared, type Match3Event, type Match3View, type Tally } from '@teneffus/games/match3';

/** How a piece came to be where it is. `from` is a cell, and lies above the board for a new candy. */
export type Motion = { kind: 'slide' | 'bump' | 'fall' | 'enter'; from: number } | { kind: 'pop' | 'grow' };

export interface Piece {
  id: number;
  candy: number;
  cell: number;
  motion?: Motion;
}

/** What is on the screen. It follows the engine's events, and knows no rule. */
export interface Scene {
  width: number;
  pieces: Piece[];
  tally: Tally;
  nextId: number;
}

const isStaying = ({ motion }: Piece) => motion?.kind !== 'pop';

function pairsOf(numbers: readonly number[]): [number, number][] {
  return numbers.flatMap((first, place) =>
    place % 2 === 0 ? [[first, numbers[place + 1] ?? 0] as [number, number]] : [],
  );
}

export const pieceAt = ({ pieces }: Scene, cell: number) =>
  pieces.find((piece) => piece.cell === cell && isStaying(piece));

export function sceneOf({ board, tally }: Pick<Match3View, 'board' | 'tally'>, firstId = 0): Scene {
  const pieces = board.cells.flatMap((candy, cell) => (candy === BLOCK ? [] : [{ id: firstId + cell, candy, cell }]));
  return { width: board.width, pieces, tally, nextId: firstId + board.cells.length };
}

export function shows(scene: Scene, { board }: Pick<Match3View, 'board'>): boolean {
  return board.cells.every((candy, cell) => (pieceAt(scene, cell)?.candy ?? BLOCK) === candy);
}

export function atRest(scene: Scene): Scene {
  const pieces = scene.pieces.filter(isStaying).map(({ motion, ...piece }) => piece);
  return { ...scene, pieces };
}

/** Two pieces go to each other's cell, and come back. */
export function afterWrongSwap(scene: Scene, a: number, b: number): Scene {
  const bumped = (piece: Piece): Piece => ({ ...piece, motion: { kind: 'bump', from: a + b - piece.cell } });
  return {
    ...scene,
    pieces: scene.pieces.map((piece) => ([a, b].includes(piece.cell) && isStaying(piece) ? bumped(piece) : piece)),
  };
}

export function after(scene: Scene, event: Match3Event): Scene {
  switch (event.type) {
    case 'swapped':
      return moved(scene, 'slide', [
        [event.from, event.to],
        [event.to, event.from],
      ]);
    case 'cleared':
      return cleared(scene, event);
    case 'fell':
      return refilled(moved(scene, 'fall', pairsOf(event.moved)), pairsOf(event.spawned));
    case 'shuffled':
      return shuffled(scene, event.cells);
    case 'ended':
      return { ...scene, tally: { ...scene.tally, score: scene.tally.score + event.bonus } };
  }
}

function moved(scene: Scene, kind: 'slide' | 'fall', moves: [from: number, to: number][]): Scene {
  const targets = new Map(moves);
  const pieces = scene.pieces.filter(isStaying).map((piece) => {
    const cell = targets.get(piece.cell);
    return cell === undefined ? piece : { ...piece, cell, motion: { kind, from: piece.cell } };
  });
  return { ...scene, pieces };
}

function cleared(scene: Scene, { cells, made, tally }: Cleared): Scene {
  const pieces = scene.pieces.map((piece): Piece =>
    cells.includes(piece.cell) ? { ...piece, motion: { kind: 'pop' } } : piece,
  );
  return withNew(
    { ...scene, pieces, tally },
    made.map((special) => ({ ...special, motion: { kind: 'grow' } })),
  );
}

/** A column's new candies queue above the board, in the order in which they land. */
function refilled(scene: Scene, spawned: [cell: number, candy: number][]): Scene {
  const queued = new Map<number, number>();
  return withNew(
    scene,
    spawned.map(([cell, candy]) => {
      const column = cell % scene.width;
      const from = (queued.get(column) ?? column) - scene.width;
      queued.set(column, from);
      return { cell, candy, motion: { kind: 'enter', from } };
    }),
  );
}

/** Each candy slides to a cell that wants one like it. One that the board did not have grows in place. */
function shuffled(scene: Scene, cells: readonly number[]): Scene {
  const unplaced = scene.pieces.filter(isStaying).reverse();
  const pieces: Piece[] = [];
  const fresh: Omit<Piece, 'id'>[] = [];
  cells.forEach((candy, cell) => {
    const place = unplaced.findIndex((piece) => piece.candy === candy);
    const [piece] = place < 0 ? [] : unplaced.splice(place, 1);
    if (piece) pieces.push({ ...piece, cell, motion: { kind: 'slide', from: piece.cell } });
    else if (candy !== BLOCK) fresh.push({ candy, cell, motion: { kind: 'grow' } });
  });
  return withNew({ ...scene, pieces: pieces.sort((a, b) => a.id - b.id) }, fresh);
}

function withNew(scene: Scene, fresh: Omit<Piece, 'id'>[]): Scene {
  const pieces = [...scene.pieces, ...fresh.map((piece, place) => ({ ...piece, id: scene.nextId + place }))];
  return { ...scene, pieces, nextId: scene.nextId + fresh.length };
}
