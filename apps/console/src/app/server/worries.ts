import type { ServerStatus } from '@teneffus/contracts';

export type Worry = 'diskLow' | 'backupFailed' | 'backupOverdue';

/** What an admin should see to, the likeliest root cause first. */
export function worriesIn({ disk, backups }: ServerStatus): Worry[] {
  const found = { diskLow: disk?.isLow, backupFailed: backups.failure, backupOverdue: backups.isOverdue };
  return (Object.keys(found) as Worry[]).filter((worry) => found[worry]);
}
