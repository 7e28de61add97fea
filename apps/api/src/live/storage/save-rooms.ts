import type { Input } from '@teneffus/engine';
import type { EntityManager } from 'typeorm';
import type { SeatRecord } from '../room/seats';
import type { RoomRow } from './room.entity';

export interface RoomWrite extends Pick<RoomRow, 'runId' | 'epoch' | 'clockMs' | 'pause' | 'options' | 'closesAt'> {
  /** The number of the first of `inputs` in the log. */
  firstNumber: number;
  inputs: Input[];
  /** Those that are new or have changed. */
  seats: SeatRecord[];
}

// One statement is one round trip and one commit. A room whose epoch has moved on drops out at the first step, and
// whoever raises an epoch waits for that step's lock, so it then reads all that the old owner has acknowledged.
const SAVE_ROOMS = `
  WITH owned AS (
    UPDATE rooms SET clock_ms = w."clockMs", pause = w.pause, options = w.options, closes_at = w."closesAt"
    FROM jsonb_to_recordset($1) AS w(
      "runId" uuid, epoch integer, "clockMs" integer, pause text, options jsonb, "closesAt" timestamptz,
      "firstNumber" integer, inputs jsonb, seats jsonb
    )
    WHERE run_id = w."runId" AND rooms.epoch = w.epoch
    RETURNING run_id, w."firstNumber", w.inputs, w.seats
  ), logged AS (
    INSERT INTO inputs (run_id, number, input)
    SELECT run_id, "firstNumber" + place - 1, input
    FROM owned, jsonb_array_elements(owned.inputs) WITH ORDINALITY AS i(input, place)
    ON CONFLICT DO NOTHING
  ), seated AS (
    INSERT INTO seats (run_id, seat, name, pupil_id, secret_hash)
    SELECT run_id, seat, name, (SELECT id FROM pupils WHERE id = "pupilId"), "secretHash"
    FROM owned, jsonb_to_recordset(owned.seats) AS s(seat integer, name text, "pupilId" uuid, "secretHash" text)
    ON CONFLICT (run_id, seat) DO UPDATE SET name = excluded.name, secret_hash = excluded.secret_hash
  )
  SELECT run_id AS "runId" FROM owned`;

/** Returns the ids of the runs whose rooms were still the writer's. */
export async function saveRooms(manager: EntityManager, writes: RoomWrite[]): Promise<Set<string>> {
  const owned = await manager.query<{ runId: string }[]>(SAVE_ROOMS, [JSON.stringify(writes)]);
  return new Set(owned.map(({ runId }) => runId));
}
