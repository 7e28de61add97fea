import type { WordLengths } from './letters';

/** The lengths that a game aims for. Fourteen words are two of each. */
export const SHAPE_LENGTHS = [4, 5, 6, 7, 8, 9, 10] as const;

/** How far from its aim a round may move so that every team gets the same length. */
const FAIR_ROUND_REACH = 2;

export interface WordPlan {
  /** The lengths of each team's words, shortest first. All teams have as many. */
  hands: number[][];
  /** Less than was asked for when the set is small, and 0 when it has fewer words than teams. */
  wordsPerTeam: number;
  /** Whether some words stand in for lengths that the set lacks. */
  nearestLengths: boolean;
}

/** `count` lengths, spread evenly from 4 to 10. */
export function idealLengths(count: number): number[] {
  return Array.from(
    { length: count },
    (_, index) => SHAPE_LENGTHS[0] + Math.floor(((index + 0.5) * SHAPE_LENGTHS.length) / count),
  );
}

/** Decides the lengths that each team plays. It needs only counts, so set-up can show the plan before any draw. */
export function planWords(available: WordLengths, teamCount: number, wantedPerTeam: number): WordPlan {
  const stock = new Stock(available);
  const wordsPerTeam = Math.min(wantedPerTeam, Math.floor(stock.total() / teamCount));
  const aims = idealLengths(wordsPerTeam);

  // Exact rounds go first, so that a stand-in never takes the words of a round that could have had its own.
  const rounds = aims
    .map((aim) => ({ aim, lengths: stock.takeAlike(aim, teamCount, 0) }))
    .map(({ aim, lengths }) => ({ aim, lengths: lengths ?? stock.takeAlike(aim, teamCount, FAIR_ROUND_REACH) }))
    .map(({ aim, lengths }) => lengths ?? stock.takeNearest(aim, teamCount));

  const nearestLengths = rounds.some((lengths, index) => lengths.some((length) => length !== aims[index]));
  return { hands: shareOut(rounds, teamCount), wordsPerTeam, nearestLengths };
}

class Stock {
  private readonly counts: Map<number, number>;

  constructor(available: WordLengths) {
    this.counts = new Map(Object.entries(available).map(([length, count]) => [Number(length), count]));
  }

  total(): number {
    return sum([...this.counts.values()]);
  }

  /** `count` words of one length within `reach` of the aim, if there are so many. */
  takeAlike(aim: number, count: number, reach: number): number[] | undefined {
    const [nearest] = [...this.counts]
      .filter(([length, left]) => left >= count && Math.abs(length - aim) <= reach)
      .sort(([a], [b]) => Math.abs(a - aim) - Math.abs(b - aim) || a - b);
    if (!nearest) return undefined;
    const [length, left] = nearest;
    this.counts.set(length, left - count);
    return Array<number>(count).fill(length);
  }

  takeNearest(aim: number, count: number): number[] {
    return Array.from({ length: count }, () => this.takeAlike(aim, 1, Infinity) ?? []).flat();
  }
}

/** Gives each team one word of every round, then evens out the letters, since letters are points. */
function shareOut(rounds: number[][], teamCount: number): number[][] {
  const hands = Array.from({ length: teamCount }, (_, seat) => rounds.flatMap((round) => round[seat] ?? []));
  while (hands.some((richer) => hands.some((poorer) => swapToNarrowGap(richer, poorer))));
  return hands.map((hand) => hand.sort((a, b) => a - b));
}

function swapToNarrowGap(richer: number[], poorer: number[]): boolean {
  const gap = sum(richer) - sum(poorer);
  for (const [i, given] of richer.entries()) {
    for (const [j, taken] of poorer.entries()) {
      if (given <= taken || given - taken >= gap) continue;
      richer[i] = taken;
      poorer[j] = given;
      return true;
    }
  }
  return false;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
