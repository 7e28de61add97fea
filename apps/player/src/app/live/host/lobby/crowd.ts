import type { PlayerCard } from '@teneffus/contracts';

/** About what fits on a board. A larger room shows its latest arrivals, so everyone still sees herself come in. */
const MOST_SHOWN = 54;

export interface Group {
  /** Null in a room without teams. */
  team: number | null;
  size: number;
  shown: PlayerCard[];
}

export function groupPlayers(players: readonly PlayerCard[], teamCount: number): Group[] {
  const teams = teamCount === 0 ? [null] : Array.from({ length: teamCount }, (_, team) => team);
  return teams.map((team) => {
    const members = players.filter((player) => player.team === team);
    return { team, size: members.length, shown: members.slice(-Math.floor(MOST_SHOWN / teams.length)) };
  });
}

/** A name with its face and margins, in em. */
const CHIP = { height: 2.15, width: (name: string) => 3 + 0.56 * name.length };
/** In rem. Few and far apart, so that not every arrival moves everybody else. */
const NAME_SIZES = [3.4, 2.6, 2, 1.7, 1.4, 1.2];
const SMALLEST_NAME = 1.05;

function rowsOf(players: readonly PlayerCard[], width: number): number {
  let rows = 0;
  let left = 0;
  for (const { name } of players) {
    if (CHIP.width(name) > left) [rows, left] = [rows + 1, width];
    left -= CHIP.width(name);
  }
  return rows;
}

/** The largest size, in rem, at which everybody is likely to fit on a board. */
export function nameSize(groups: readonly Group[]): number {
  const width = 96 / groups.length - 1.5;
  const height = groups.length === 1 ? 21 : 17.5;
  const fits = (size: number) =>
    // A team's heading is as large as its names, and takes 10 em.
    size * 10 <= width && groups.every(({ shown }) => rowsOf(shown, width / size) * CHIP.height * size <= height);
  return NAME_SIZES.find(fits) ?? SMALLEST_NAME;
}
