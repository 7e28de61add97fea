import type { Language } from '@teneffus/questions';

/** The characters of a layout. */
export const OPEN = '.';
export const BLOCKED = '#';
export const JELLY = 'j';

export const BOOSTERS = ['hammer', 'shuffle', 'bomb'] as const;
export type Booster = (typeof BOOSTERS)[number];

export const LEVEL_LIMITS = {
  side: { min: 6, max: 11 },
  /** With three, a large board would cascade without end. */
  colours: { min: 4, max: 6 },
  moves: { min: 1, max: 99 },
  boosters: { min: 0, max: 9 },
  score: { min: 1, max: 1_000_000 },
  collect: { min: 1, max: 999 },
} as const;

export type Goal =
  { type: 'score'; count: number } | { type: 'collect'; colour: number; count: number } | { type: 'jelly' };

/** What decides how a level plays. A change to any of it starts a new leaderboard. */
export interface LevelRules {
  /** A string for each row. */
  layout: string[];
  colours: number;
  moves: number;
  goals: Goal[];
  boosters: Record<Booster, number>;
}

export interface Level extends LevelRules {
  /** Stays the same when levels are reordered. Progress and leaderboards hang on it. */
  id: number;
  name: Record<Language, string>;
  stars: [number, number, number];
}

/** Everything that an admin publishes as one version, in the order played. */
export interface LevelPack {
  levels: Level[];
}

/** Equal for two levels that play alike. */
export function rulesKey({ layout, colours, moves, goals, boosters }: LevelRules): string {
  const aims = goals.map((goal) => [goal.type, 'colour' in goal && goal.colour, 'count' in goal && goal.count].join());
  return JSON.stringify([layout, colours, moves, aims.sort(), BOOSTERS.map((booster) => boosters[booster])]);
}

export const widthOf = ({ layout }: Pick<LevelRules, 'layout'>) => layout[0]?.length ?? 0;

/** Cells are numbered row by row, from 0. */
export function cellsMarked({ layout }: Pick<LevelRules, 'layout'>, mark: string): number[] {
  const marks = layout.join('');
  const cells: number[] = [];
  for (let cell = marks.indexOf(mark); cell >= 0; cell = marks.indexOf(mark, cell + 1)) cells.push(cell);
  return cells;
}

export function starsFor({ stars }: Level, score: number): number {
  return stars.filter((threshold) => score >= threshold).length;
}
