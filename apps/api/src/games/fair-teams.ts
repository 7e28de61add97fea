import type { Random } from '@teneffus/engine';

const MOST_DEALS = 200;
/** Enough that dealing the last draw every time means that there is no other. */
const TRIES_TO_DIFFER = 40;

/**
 * Teams whose sizes differ by one at most: the most even of some random deals. No place in a team follows from a
 * rank, as it would in a draft. A few pupils get few deals, or the strongest would always be found with the weakest.
 */
export function drawFairTeams(
  strengths: ReadonlyMap<string, number>,
  teamCount: number,
  random: Random,
  unlike: readonly (readonly string[])[] = [],
): string[][] {
  const ids = [...strengths.keys()];
  const unwanted = keyOf(unlike);

  const deal = (): string[][] => {
    for (let tries = 1; ; tries++) {
      const shuffled = random.shuffled(ids);
      const teams = Array.from({ length: teamCount }, (_, team) =>
        shuffled.filter((_, place) => place % teamCount === team),
      );
      if (tries === TRIES_TO_DIFFER || keyOf(teams) !== unwanted) return teams;
    }
  };

  const deals = Array.from({ length: Math.min(MOST_DEALS, Math.ceil(ids.length ** 2 / 8)) }, deal);
  const fairest = deals.reduce((best, next) => (gapOf(next, strengths) < gapOf(best, strengths) ? next : best));
  return random.shuffled(fairest);
}

/** Between the strongest team and the weakest. Pupils answer in turn, so a team is as strong as its mean. */
export function gapOf(teams: readonly (readonly string[])[], strengths: ReadonlyMap<string, number>): number {
  const means = teams.map((team) => team.reduce((sum, id) => sum + (strengths.get(id) ?? 0), 0) / team.length);
  return Math.max(...means) - Math.min(...means);
}

/** The same for the same teams under other names. */
const keyOf = (teams: readonly (readonly string[])[]) =>
  teams
    .map((team) => [...team].sort().join())
    .sort()
    .join(' ');
