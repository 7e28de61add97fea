import type { Lane } from '@teneffus/games/match3/race';

/** What the back row can still read. */
const MAX_ROWS = 8;
/** More would only hide each other, and slow an old board. */
const MAX_IN_PACK = 48;
const FIRST_HEADWAY = 0.2;

export interface Track<Each> {
  /** The leaders, by seat: an element that keeps its place in the document keeps its transition. */
  lanes: { lane: Each; row: number; along: number }[];
  /** The rest share a lane and have no names in it, so nobody is named as the last. */
  pack: { seat: number; along: number }[];
  packSize: number;
  rows: number;
}

/** `along` runs from 0 to 1. The best score is as near the line as the leaders are to their last move. */
export function layOut<Each extends Lane>(all: readonly Each[], moves: number): Track<Each> {
  const leaders = all.length > MAX_ROWS ? all.slice(0, MAX_ROWS - 1) : all;
  const rest = all.slice(leaders.length);
  const movesUsed = 1 - Math.min(moves, ...leaders.map(({ movesLeft }) => movesLeft)) / moves;
  const headway = FIRST_HEADWAY + (1 - FIRST_HEADWAY) * movesUsed;
  const alongOf = ({ score }: Lane) => (headway * score) / Math.max(1, all[0]?.score ?? 0);
  return {
    lanes: leaders.map((lane, row) => ({ lane, row, along: alongOf(lane) })).sort((a, b) => a.lane.seat - b.lane.seat),
    pack: rest
      .slice(0, MAX_IN_PACK)
      .map((lane) => ({ seat: lane.seat, along: alongOf(lane) }))
      .sort((a, b) => a.seat - b.seat),
    packSize: rest.length,
    rows: Math.min(all.length, MAX_ROWS),
  };
}
