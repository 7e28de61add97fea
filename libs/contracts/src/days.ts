// Calendar days as `2026-12-25`. They are counted in UTC, which has no summer time, so no time zone can shift them.
const DAY_MS = 86_400_000;

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** A week later, or as many weeks as it takes to be due after today. */
export function nextWeekOf({ opensOn, dueOn, daysLeft }: { opensOn: string; dueOn: string; daysLeft: number }) {
  const shift = 7 * Math.max(1, Math.floor(-daysLeft / 7) + 1);
  return { opensOn: addDays(opensOn, shift), dueOn: addDays(dueOn, shift) };
}
