// Apart from `pupil/`, so that the player's shell can tell a pupil from a guest without loading the rest.
import type { PupilToken } from '@teneffus/contracts';
import { readStored, type Lifetime } from './browser-storage';

/** Whatever is stored under this prefix is wiped when she leaves. */
export const PUPIL_PREFIX = 'pupil.';
/** The handle of the browser's one session. A tab whose token has another handle is left over from a former child. */
export const LATEST_HANDLE = 'sign-in';

export interface StoredToken extends Pick<PupilToken, 'token' | 'handle'> {
  isInLesson: boolean;
  lifetime: Lifetime;
}

function readFrom(lifetime: Lifetime): StoredToken | null {
  const { token, handle, isInLesson } = (readStored(`${PUPIL_PREFIX}token`, lifetime) ?? {}) as Partial<StoredToken>;
  const isCurrent = typeof token === 'string' && typeof handle === 'string' && handle === readStored(LATEST_HANDLE);
  return isCurrent ? { token, handle, isInLesson: isInLesson === true, lifetime } : null;
}

/** Null for a guest. */
export const readPupilToken = () => readFrom('tab') ?? readFrom('browser');
