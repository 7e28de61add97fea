import { In, type DataSource, type EntityManager } from 'typeorm';
import { RunRow, SeatRow, type StoredResult } from '../../runs/run.entities';
import { RoomRow } from './room.entity';

/** Frees its PIN, and keeps its run. False if the room has a newer owner, or answers that are not filed. */
export function closeRoom(
  dataSource: DataSource,
  { runId, epoch, answersFiled }: Pick<RoomRow, 'runId' | 'epoch' | 'answersFiled'>,
  ending: { status: RunRow['status']; result: StoredResult },
): Promise<boolean> {
  return dataSource.transaction(async (manager) => {
    const { affected } = await manager.delete(RoomRow, { runId, epoch, answersFiled });
    if (!affected) return false;
    await manager.update(RunRow, { id: runId }, ending);
    await forgetDevices(manager, runId);
    return true;
  });
}

/** For a log that today's rules cannot replay. The room closes with the result that it last stored. */
export function closeUnplayable(dataSource: DataSource, runId: string): Promise<void> {
  return dataSource.transaction(async (manager) => {
    await manager.delete(RoomRow, { runId });
    await manager.update(RunRow, { id: runId, status: In(['ready', 'playing']) }, { status: 'closed' });
    await forgetDevices(manager, runId);
  });
}

async function forgetDevices(manager: EntityManager, runId: string): Promise<void> {
  await manager.update(SeatRow, { runId }, { secretHash: null });
}
