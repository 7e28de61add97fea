import type { RoomKeys } from '@teneffus/contracts';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { UserRow } from '../../accounts/user.entity';
import { RunRow } from '../../runs/run.entities';
import { RoomRow } from '../storage/room.entity';

/** Open rooms as `room`, each with its `run`. */
export function openRooms(manager: EntityManager): SelectQueryBuilder<RoomRow> {
  return manager.createQueryBuilder(RoomRow, 'room').innerJoin(RunRow, 'run', 'run.id = room.runId');
}

/** Disabling a teacher also stops her codes. */
export function findOpenRoom(
  manager: EntityManager,
  by: Pick<RoomRow, 'pin'> | Pick<RoomRow, 'boardCode'>,
): Promise<RoomRow | null> {
  return openRooms(manager)
    .innerJoin(UserRow, 'owner', 'owner.id = run.ownerId AND NOT owner.disabled')
    .where(by)
    .getOne();
}

export function keysOf({ runId, pin, boardCode, joinKey, boardKey, remoteKey }: RoomRow): RoomKeys {
  return { id: runId, pin, boardCode, joinKey, boardKey, remoteKey };
}
