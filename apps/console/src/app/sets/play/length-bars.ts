import { SHAPE_LENGTHS, type WordLengths } from '@teneffus/games/word';

/** In one team's full game. */
export const WORDS_PER_LENGTH = 2;

const SHORTEST = Math.min(...SHAPE_LENGTHS);
const LONGEST = Math.max(...SHAPE_LENGTHS);
/** A few words must not look like a full chart. */
const LEAST_SCALE = 4;

export interface Bar {
  label: string;
  count: number;
  /** From 0 to 1. */
  height: number;
  /** One of the lengths that a game aims for. */
  inShape: boolean;
}

/** A bar for each length that a game aims for, and one each for all shorter and all longer words. */
export function barsOf(lengths: WordLengths): Bar[] {
  const countOf = (fits: (length: number) => boolean) =>
    Object.entries(lengths).reduce((sum, [length, count]) => sum + (fits(Number(length)) ? count : 0), 0);
  const bars = [
    { label: `≤${SHORTEST - 1}`, count: countOf((length) => length < SHORTEST), inShape: false },
    ...SHAPE_LENGTHS.map((length) => ({ label: String(length), count: lengths[length] ?? 0, inShape: true })),
    { label: `${LONGEST + 1}+`, count: countOf((length) => length > LONGEST), inShape: false },
  ];
  const scale = Math.max(LEAST_SCALE, ...bars.map(({ count }) => count));
  return bars.map((bar) => ({ ...bar, height: bar.count / scale }));
}

/** How many teams can each get two words of every length. */
export function fullGamesIn(lengths: WordLengths): number {
  return Math.floor(Math.min(...SHAPE_LENGTHS.map((length) => lengths[length] ?? 0)) / WORDS_PER_LENGTH);
}
