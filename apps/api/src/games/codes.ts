import { randomInt } from 'node:crypto';
import { CODE_LENGTH, CODE_VALID_DAYS } from '@teneffus/contracts';
import { MoreThan, type EntityManager } from 'typeorm';
import { lockUntilCommit } from '../database/locks';
import { ApiError } from '../http/api-error';
import { RoomRow } from '../live/storage/room.entity';
import { PracticeCodeRow } from '../practice/practice-code.entity';
import { LessonRow } from '../pupils/sign-in.entities';
import { RunRow } from '../runs/run.entities';
import { DAY_MS, fromNow } from '../time';
import { newToken } from '../tokens';

const MAX_DRAWS = 100;
/** An expired code rests this long, so that an old printed key does not open somebody else's game. */
const REST_MS = 365 * DAY_MS;

/**
 * A code that no other game, set, lesson or room has, and the token that it will hand to boards. `unlike` is one that
 * has been drawn and is not stored yet.
 */
export async function drawCode(
  manager: EntityManager,
  unlike?: string,
): Promise<{ code: string; codeExpiresAt: Date; boardToken: string }> {
  await lockUntilCommit(manager, 'game-codes');
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    // No leading zero, which people leave out.
    const code = String(randomInt(10 ** (CODE_LENGTH - 1), 10 ** CODE_LENGTH));
    const holder = await manager.findOne(RunRow, { where: { code }, select: { id: true, codeExpiresAt: true } });
    if (holder?.codeExpiresAt && holder.codeExpiresAt > fromNow(-REST_MS)) continue;
    if (await manager.existsBy(PracticeCodeRow, { code, expiresAt: MoreThan(fromNow(-REST_MS)) })) continue;
    if (await manager.existsBy(LessonRow, { code })) continue;
    if (code === unlike || (await manager.existsBy(RoomRow, [{ pin: code }, { boardCode: code }]))) continue;
    if (holder) await manager.update(RunRow, holder.id, { code: null });
    await manager.delete(PracticeCodeRow, { code });
    return { code, codeExpiresAt: fromNow(CODE_VALID_DAYS * DAY_MS), boardToken: newToken() };
  }
  throw new ApiError('too-many-attempts', 'Nearly every code is in use. Delete games that will not be played');
}
