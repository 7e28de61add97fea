import { randomInt } from 'node:crypto';
import { CARD_CODE_LENGTH } from '@teneffus/contracts';
import type { EntityManager } from 'typeorm';
import { PupilRow } from '../classes/class.entities';
import { lockUntilCommit } from '../database/locks';
import { newToken } from '../tokens';

/** Gives each of `holders` a card whose code no pupil has. */
export async function drawCards<Holder>(
  manager: EntityManager,
  holders: readonly Holder[],
): Promise<(Holder & Pick<PupilRow, 'cardCode' | 'cardKey'>)[]> {
  await lockUntilCommit(manager, 'classes');
  const drawn = new Map<string, Holder>();
  for (const holder of holders) {
    let cardCode: string;
    // No leading zero, which people leave out.
    do cardCode = String(randomInt(10 ** (CARD_CODE_LENGTH - 1), 10 ** CARD_CODE_LENGTH));
    while (drawn.has(cardCode) || (await manager.existsBy(PupilRow, { cardCode })));
    drawn.set(cardCode, holder);
  }
  return [...drawn].map(([cardCode, holder]) => ({ ...holder, cardCode, cardKey: newToken() }));
}
