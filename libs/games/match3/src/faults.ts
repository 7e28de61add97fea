import { clearableCells, emptyBoard, findOpening } from './dealing';
import { BLOCKED, BOOSTERS, cellsMarked, JELLY, LEVEL_LIMITS, widthOf, type Goal, type Level } from './level';

export type FaultCode =
  | 'bad-size'
  | 'out-of-range'
  | 'no-legal-move'
  | 'jelly-out-of-reach'
  | 'no-goal'
  | 'repeated-goal'
  | 'no-jelly'
  | 'colour-not-in-play'
  | 'too-few-moves'
  | 'stars-not-rising';

export interface Fault {
  code: FaultCode;
  /** Like `moves` or `goals.1`. */
  field: string;
  /** Of the cell at fault, from 1. */
  row?: number;
  column?: number;
  min?: number;
  max?: number;
}

/** A goal is too far if clearing the whole board with every move, at the top multiplier, would not meet it. */
const BEST_FROM_A_CELL = { collect: 1, score: 150 };

type Range = { min: number; max: number };

const isWithin = (value: number, { min, max }: Range) => Number.isInteger(value) && value >= min && value <= max;
const outside = (field: string, value: number, range: Range): Fault[] =>
  isWithin(value, range) ? [] : [{ code: 'out-of-range', field, ...range }];

/** Why a level cannot start, or cannot be won. A level with none is safe to hand to the rules. */
export function faultsIn(level: Level): Fault[] {
  const [one, two, three] = level.stars;
  return [
    ...layoutFaults(level),
    ...outside('colours', level.colours, LEVEL_LIMITS.colours),
    ...outside('moves', level.moves, LEVEL_LIMITS.moves),
    ...BOOSTERS.flatMap((booster) => outside(`boosters.${booster}`, level.boosters[booster], LEVEL_LIMITS.boosters)),
    ...(level.goals.length === 0 ? [{ code: 'no-goal', field: 'goals' } as const] : []),
    ...level.goals.flatMap((goal, place) => goalFaults(level, goal, place)),
    ...level.stars.flatMap((threshold, place) => outside(`stars.${place}`, threshold, LEVEL_LIMITS.score)),
    ...(one < two && two < three ? [] : [{ code: 'stars-not-rising', field: 'stars' } as const]),
  ];
}

function layoutFaults(level: Level): Fault[] {
  const [field, width] = ['layout', widthOf(level)];
  const isEven = level.layout.every((row) => row.length === width && /^[.#j]*$/.test(row));
  if (!isEven || ![width, level.layout.length].every((side) => isWithin(side, LEVEL_LIMITS.side))) {
    return [{ code: 'bad-size', field, ...LEVEL_LIMITS.side }];
  }
  const board = emptyBoard(level);
  if (!findOpening(board)) return [{ code: 'no-legal-move', field }];
  const clearable = clearableCells(board);
  return cellsMarked(level, JELLY)
    .filter((cell) => !clearable.has(cell))
    .map((cell) => ({
      code: 'jelly-out-of-reach',
      field,
      row: Math.floor(cell / width) + 1,
      column: (cell % width) + 1,
    }));
}

function goalFaults(level: Level, goal: Goal, place: number): Fault[] {
  const field = `goals.${place}`;
  const aimOf = (one: Goal) => (one.type === 'collect' ? one.colour : one.type);
  if (level.goals.slice(0, place).some((earlier) => aimOf(earlier) === aimOf(goal)))
    return [{ code: 'repeated-goal', field }];
  if (goal.type === 'jelly') return cellsMarked(level, JELLY).length > 0 ? [] : [{ code: 'no-jelly', field }];
  if (goal.type === 'collect' && !isWithin(goal.colour, { min: 0, max: level.colours - 1 }))
    return [{ code: 'colour-not-in-play', field }];
  if (!isWithin(goal.count, LEVEL_LIMITS[goal.type])) return outside(field, goal.count, LEVEL_LIMITS[goal.type]);
  const openCells = level.layout.join('').replaceAll(BLOCKED, '').length;
  const max = level.moves * openCells * BEST_FROM_A_CELL[goal.type];
  return max > 0 && goal.count > max ? [{ code: 'too-few-moves', field, max }] : [];
}
