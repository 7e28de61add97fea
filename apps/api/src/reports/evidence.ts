import type { Standing, Tally } from '@teneffus/contracts';

/** One-sided, at 95%. */
const Z = 1.645;

/** Less than this is shown as thin, and never judged. */
export const ENOUGH = {
  answersOnSkill: 8,
  answersToOverruleRate: 20,
  answersOnQuestion: 3,
  pupilsOnQuestion: 5,
} as const;

const SECURE_FROM = 80;
const LEARNING_FROM = 60;

/** Wilson's lower bound: the share that `count` of `total` is at least. 9 of 12 then outranks 2 of 2. */
export function surelyAtLeast(count: number, total: number): number {
  if (count === 0) return 0;
  const spread = Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4);
  return (count + Z ** 2 / 2 - spread) / (total + Z ** 2);
}

/** By the whole per cent that is shown, so that one number never has two colours. */
export function standingAt(chance: number): Standing {
  const percent = Math.round(100 * chance);
  if (percent >= SECURE_FROM) return 'secure';
  return percent >= LEARNING_FROM ? 'learning' : 'struggling';
}

export function sumOf(tallies: readonly Tally[]): Tally {
  return tallies.reduce(
    (sum, { answered, right }) => ({ answered: sum.answered + answered, right: sum.right + right }),
    { answered: 0, right: 0 },
  );
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
