import { randomUUID } from 'node:crypto';
import type { ChangeKind } from '@teneffus/contracts';
import type { EntityManager } from 'typeorm';
import type { UserRow } from '../accounts/user.entity';
import { ChangeRow } from './change.entity';

/** Call it in the change's own transaction, so that the log has all that happened and nothing else. */
export async function recordChange(
  manager: EntityManager,
  actorId: string | null,
  kind: ChangeKind,
  subject: string,
): Promise<void> {
  await manager.insert(ChangeRow, { id: randomUUID(), at: new Date(), actorId, kind, subject });
}

/** Two teachers may share a name, but not a username. */
export function nameInLog({ displayName, username }: UserRow): string {
  return displayName === username ? username : `${displayName} (${username})`;
}
