import { randomUUID } from 'node:crypto';
import type { User } from '@teneffus/contracts';
import { searchKey } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import { ApiError } from '../http/api-error';
import { UserRow } from './user.entity';

export function describeUser({ id, username, displayName, role, disabled, lastSignInAt }: UserRow): User {
  return { id, username, displayName, role, disabled, lastSignInAt: lastSignInAt?.toISOString() ?? null };
}

/** The caller holds the `accounts` lock. */
export async function createUser(
  manager: EntityManager,
  details: Pick<UserRow, 'username' | 'displayName' | 'role' | 'passwordHash'>,
): Promise<UserRow> {
  const usernameKey = searchKey(details.username);
  if (await manager.existsBy(UserRow, { usernameKey })) throw new ApiError('username-taken', 'The username is taken');
  const user = {
    ...details,
    id: randomUUID(),
    usernameKey,
    disabled: false,
    createdAt: new Date(),
    lastSignInAt: null,
  };
  await manager.insert(UserRow, user);
  return user;
}
