import { LIVE_MODES, type LiveMode, type OpenRoom, type RoomKeys } from '@teneffus/contracts';
import type { Standing, TeamStanding } from '@teneffus/engine';
import { In, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { UserRow } from '../../accounts/user.entity';
import { notFound } from '../../http/api-error';
import { RunRow } from '../../runs/run.entities';
import { fromNow } from '../../time';
import { RoomRow } from '../storage/room.entity';

/** A room's run, which outlives it. */
export interface RoomRun extends RunRow {
  game: LiveMode;
  ownerId: string;
  roomSettings: OpenRoom;
  result: { finished: boolean; standings: (Standing & { team?: number | null })[]; teams: TeamStanding[] };
}

export const herRoomRuns = (ownerId: string) => ({ ownerId, game: In([...LIVE_MODES]) });

export async function findHerRoomRun(manager: EntityManager, ownerId: string, id: string): Promise<RoomRun> {
  const run = await manager.findOneBy(RunRow, { id, ...herRoomRuns(ownerId) });
  if (!run) throw notFound('room');
  return run as RoomRun;
}

/** Open rooms as `room`, each with its `run`. */
export function openRooms(manager: EntityManager): SelectQueryBuilder<RoomRow> {
  return manager.createQueryBuilder(RoomRow, 'room').innerJoin(RunRow, 'run', 'run.id = room.runId');
}

/** Whether an open room has been played in, or opened, in the last five minutes. */
export function isAnyRoomBusy(manager: EntityManager): Promise<boolean> {
  return openRooms(manager)
    .where('coalesce(run.lastPlayedAt, run.createdAt) > :since', { since: fromNow(-5 * 60_000) })
    .getExists();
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
