import type { StoredBackup } from '@teneffus/contracts';
import { DAY_MS } from '../time';

const DAYS_KEPT = 7;
const WEEKS_KEPT = 5;
const OTHERS_KEPT = 3;

/**
 * Which of the backups, given newest first, can go. It counts backups and not the calendar, so neither a summer with the
 * machine off nor a wrong clock can empty the folder.
 */
export function surplusOf(backups: readonly StoredBackup[]): StoredBackup[] {
  const daily = backups.filter(({ reason }) => reason === 'daily');
  const others = backups.filter(({ reason }) => reason !== 'daily');
  const kept = new Set([
    ...newestOfEach(DAY_MS, daily).slice(0, DAYS_KEPT),
    ...newestOfEach(7 * DAY_MS, daily).slice(0, WEEKS_KEPT),
    ...others.filter((one) => others.filter(({ reason }) => reason === one.reason).indexOf(one) < OTHERS_KEPT),
  ]);
  return backups.filter((backup) => !kept.has(backup));
}

function newestOfEach(periodMs: number, backups: StoredBackup[]): StoredBackup[] {
  const periods = backups.map(({ madeAt }) => Math.floor(Date.parse(madeAt) / periodMs));
  return backups.filter((_, place) => periods[place] !== periods[place - 1]);
}
