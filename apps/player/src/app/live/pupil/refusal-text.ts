import type { Refusal } from '@teneffus/client/live';

const TEXTS: Record<string, string> = {
  'nickname-refused': 'room.refused.nickname',
  'not-on-the-list': 'room.refused.notListed',
  'no-such-seat': 'room.refused.seatGone',
  locked: 'room.refused.locked',
  full: 'room.refused.full',
};

/** The key of the words for a refused way in. Null when the refusal was of something else. */
export function refusalText(refusal: Refusal | null): string | null {
  if (refusal?.command.type !== 'join') return null;
  const isNickname = 'nickname' in refusal.command.as;
  if (refusal.reason === 'name-taken') return isNickname ? 'room.refused.alike' : 'join.failure.taken';
  return TEXTS[refusal.reason] ?? (isNickname ? 'room.refused.nickname' : 'room.refused.other');
}
