import type { LiveMode, RoomInvitation } from '@teneffus/contracts';
import { canReplay, type Input, type LiveTypes } from '@teneffus/engine';
import type { DataSource } from 'typeorm';
import { readLog } from '../../runs/run-log';
import { RunRow, SeatRow } from '../../runs/run.entities';
import type { Dealer, Mode } from '../modes/mode';
import { MODES } from '../modes/modes';
import type { SeatRecord } from '../room/seats';
import { ClassList } from './class-list';
import { closeUnplayable } from './close-room';
import { RoomRow } from './room.entity';

export interface TakenRoom {
  row: RoomRow;
  run: Omit<RunRow, 'result'>;
  modeId: LiveMode;
  mode: Mode;
  dealer: Dealer<LiveTypes, unknown>;
  invitation: RoomInvitation;
  inputs: Input[];
  seats: SeatRecord[];
  classList: ClassList;
}

/**
 * Makes this process the room's owner, and reads all of it. From the moment that the epoch is raised, no earlier owner
 * can write. Null if the room has closed.
 */
export async function takeRoom(
  dataSource: DataSource,
  runId: string,
  publicUrl: string | null,
): Promise<TakenRoom | null> {
  const { manager } = dataSource;
  const row = await dataSource.transaction(async (inside) => {
    await inside.increment(RoomRow, { runId }, 'epoch', 1);
    return inside.findOneBy(RoomRow, { runId });
  });
  const run = row && (await manager.findOneBy(RunRow, { id: runId }));
  if (!row || !run) return null;

  const modeId = run.game as LiveMode;
  const mode = MODES[modeId];
  if (!canReplay(mode.game, run)) {
    await closeUnplayable(dataSource, runId);
    return null;
  }

  const { setup, seed, classId = null } = run;
  const seats = await manager.find(SeatRow, { where: { runId }, order: { seat: 'ASC' } });
  return {
    ...{ row, run, modeId, mode },
    dealer: mode.dealer({ setup, seed, classId }),
    invitation: { pin: row.pin, joinKey: row.joinKey, publicUrl },
    inputs: await readLog(manager, runId),
    seats: seats.map(({ seat, name, pupilId = null, secretHash = null }) => ({ seat, name, pupilId, secretHash })),
    classList: await ClassList.read(manager, classId),
  };
}
