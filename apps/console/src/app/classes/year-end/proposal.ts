import type { ClassSummary } from '@teneffus/contracts';

export const FATES = ['up', 'archive', 'stay'] as const;
export type Fate = (typeof FATES)[number];

export interface Proposal {
  fate: Fate;
  /** For when it moves up, also if that is not what is proposed. */
  nextName: string;
  /** Why it is not proposed to move up. */
  reason: 'graduates' | 'movedUp' | 'noYear' | null;
}

/** The last years of primary, middle and high school. */
const LAST_YEARS = [4, 8, 12];
/** Longer than a summer holiday, and shorter than a school year. */
const JUST_MOVED_MS = 180 * 24 * 60 * 60 * 1000;
/** The first number that can be a year: the 5 of `5/A`, `AMP 5-B` and `2026-27 5A`. */
const YEAR = /(?<!\d|\d{4}[-–/])(?:1[0-2]|[1-9])(?!\d)/;

export function propose({ name, movedUpAt }: Pick<ClassSummary, 'name' | 'movedUpAt'>, nowMs: number): Proposal {
  const year = Number(YEAR.exec(name)?.[0]);
  const nextName = name.replace(YEAR, String(year + 1));
  if (movedUpAt && nowMs - Date.parse(movedUpAt) < JUST_MOVED_MS) return { fate: 'stay', nextName, reason: 'movedUp' };
  if (!year) return { fate: 'stay', nextName, reason: 'noYear' };
  if (LAST_YEARS.includes(year)) return { fate: 'archive', nextName, reason: 'graduates' };
  return { fate: 'up', nextName, reason: null };
}
