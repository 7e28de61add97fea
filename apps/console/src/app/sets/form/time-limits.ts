const USUAL = [5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900];

/** The limits to choose from, with the one that an imported question may already have. */
export function timeLimits(current?: number): { seconds: number; key: string; count: number }[] {
  return [...new Set(USUAL.concat(current ?? []))]
    .sort((a, b) => a - b)
    .map((seconds) =>
      seconds > 60 && seconds % 60 === 0
        ? { seconds, key: 'sets.minutes', count: seconds / 60 }
        : { seconds, key: 'sets.seconds', count: seconds },
    );
}
