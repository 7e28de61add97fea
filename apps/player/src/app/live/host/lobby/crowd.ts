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

/** The names' size in rem: the fewer they are, the larger. Teams' frames take room, and their columns are narrow. */
export function nameSize(groups: readonly Group[]): number {
  const fullest = Math.max(1, ...groups.map(({ shown }) => shown.length));
  const room = groups.length === 1 ? 11 : 8.6;
  const largest = Math.min(3.4, 10 / groups.length);
  // In steps, so that not every arrival moves everybody else.
  return Math.floor(5 * Math.min(largest, room / Math.sqrt(fullest * groups.length))) / 5;
}
