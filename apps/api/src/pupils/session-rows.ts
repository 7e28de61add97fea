import type { PupilToken } from '@teneffus/contracts';
import { In, LessThanOrEqual, type EntityManager } from 'typeorm';
import { hashToken, newToken } from '../tokens';
import { PupilSessionRow } from './sign-in.entities';

export const MAX_SESSIONS_PER_PUPIL = 5;

/** The caller holds the lock on her row. One session too many ends the one with the least time left. */
export async function beginSession(
  manager: EntityManager,
  session: Pick<PupilSessionRow, 'pupilId' | 'lessonId' | 'expiresAt'>,
): Promise<PupilToken> {
  const hers = await manager.find(PupilSessionRow, {
    where: { pupilId: session.pupilId },
    order: { expiresAt: 'DESC' },
  });
  const surplus = hers.slice(MAX_SESSIONS_PER_PUPIL - 1).map(({ tokenHash }) => tokenHash);
  if (surplus.length > 0) await manager.delete(PupilSessionRow, { tokenHash: In(surplus) });

  const token = newToken();
  const tokenHash = hashToken(token);
  await manager.insert(PupilSessionRow, { ...session, tokenHash, createdAt: new Date() });
  return { token, handle: tokenHash, expiresAt: session.expiresAt.toISOString() };
}

/** A session's handle is its token's hash. */
export async function endSession(manager: EntityManager, handle: string | undefined): Promise<void> {
  if (handle) await manager.delete(PupilSessionRow, { tokenHash: handle });
}

export async function dropExpiredSessions(manager: EntityManager): Promise<void> {
  await manager.delete(PupilSessionRow, { expiresAt: LessThanOrEqual(new Date()) });
}
