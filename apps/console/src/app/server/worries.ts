import type { ServerStatus } from '@teneffus/contracts';

/** More than a slow reply or a year's drift explains. */
const CLOCKS_APART_MS = 30 * 60_000;

export type Worry = 'diskLow' | 'backupFailed' | 'clockWrong' | 'backupOverdue';

export interface JudgedStatus extends ServerStatus {
  /** What an admin should see to, the likeliest root cause first. */
  worries: Worry[];
}

/** Call it as the status arrives, since it compares the two computers' clocks. */
export function withWorries(status: ServerStatus): JudgedStatus {
  const found: Record<Worry, unknown> = {
    diskLow: status.disk?.isLow,
    backupFailed: status.backups.failure,
    clockWrong: Math.abs(Date.parse(status.now) - Date.now()) > CLOCKS_APART_MS,
    backupOverdue: status.backups.isOverdue,
  };
  return { ...status, worries: (Object.keys(found) as Worry[]).filter((worry) => found[worry]) };
}
