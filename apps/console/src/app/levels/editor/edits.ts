import { JELLY, OPEN, widthOf, type Goal, type Level } from '@teneffus/games/match3';

export function blankLevel(id: number): Level {
  return {
    id,
    name: { tr: '', en: '' },
    layout: Array<string>(7).fill(OPEN.repeat(7)),
    colours: 5,
    moves: 20,
    goals: [{ type: 'score', count: 6000 }],
    boosters: { hammer: 1, shuffle: 1, bomb: 1 },
    stars: [7000, 9000, 11_000],
  };
}

export const USUAL_GOALS = {
  score: { type: 'score', count: 6000 },
  collect: { type: 'collect', colour: 0, count: 20 },
  jelly: { type: 'jelly' },
} satisfies Record<Goal['type'], Goal>;

/** The first jelly brings its goal along, since jelly is there to be broken. */
export function painted(level: Level, cell: number, mark: string): Level {
  const [row, column] = [Math.floor(cell / widthOf(level)), cell % widthOf(level)];
  const layout = level.layout.map((marks, place) =>
    place === row ? marks.slice(0, column) + mark + marks.slice(column + 1) : marks,
  );
  const needsGoal =
    mark === JELLY && !level.layout.join().includes(JELLY) && level.goals.every(({ type }) => type !== 'jelly');
  return { ...level, layout, goals: needsGoal ? [...level.goals, USUAL_GOALS.jelly] : level.goals };
}

export function resized(level: Level, rows: number, columns: number): Level {
  const layout = Array.from({ length: rows }, (_, row) =>
    (level.layout[row] ?? '').slice(0, columns).padEnd(columns, OPEN),
  );
  return { ...level, layout };
}

/** One name will do for both languages. */
export function withBothNames(level: Level): Level {
  const [tr, en] = [level.name.tr.trim(), level.name.en.trim()];
  return { ...level, name: { tr: tr || en, en: en || tr } };
}
