/** Sorts best first and ranks from 1. Entries that `compare` cannot separate share a rank: 1, 1, 3. */
export function ranked<Entry>(
  entries: readonly Entry[],
  compare: (a: Entry, b: Entry) => number,
): (Entry & { rank: number })[] {
  const sorted = [...entries].sort(compare);
  let rank = 1;
  return sorted.map((entry, index) => {
    if (index > 0 && compare(sorted[index - 1] as Entry, entry) !== 0) rank = index + 1;
    return { ...entry, rank };
  });
}
