import type { Page, PageQuery, RoomPlayer, Tally } from '@teneffus/contracts';
import { In, type EntityManager } from 'typeorm';
import { herClassIds } from '../../classes/class-rows';
import { PupilRow } from '../../classes/class.entities';
import { pageWindow } from '../../database/queries';
import { SeatRow } from '../../runs/run.entities';
import type { RoomRun } from './room-rows';

/** One page of a room's standings, with the names that its owner may see. */
export async function roomPlayers(manager: EntityManager, run: RoomRun, query: PageQuery): Promise<Page<RoomPlayer>> {
  const { skip, take } = pageWindow(query);
  const standings = run.result.standings.slice(skip, skip + take);
  const seatNumbers = standings.map(({ seat }) => seat);
  const seats = await manager.findBy(SeatRow, { runId: run.id, seat: In(seatNumbers) });
  const nameOf = await namesFor(manager, run.ownerId, seats);
  const tallies = await manager.query<(Tally & { seat: number })[]>(
    `SELECT seat, count(*)::int AS answered, count(*) FILTER (WHERE is_right)::int AS "right"
     FROM answers WHERE run_id = $1 AND seat = ANY($2) AND NOT is_retry GROUP BY seat`,
    [run.id, seatNumbers],
  );

  const items = standings.map(({ seat, score, rank, team = null }) => {
    const row = seats.find((each) => each.seat === seat);
    const { answered = 0, right = 0 } = tallies.find((tally) => tally.seat === seat) ?? {};
    return { seat, score, rank, answered, right, name: row ? nameOf(row) : null, team };
  });
  return { items, total: run.result.standings.length };
}

/** A pupil goes by her name on the list, whatever the board called her, and only to those who still teach her. */
async function namesFor(manager: EntityManager, userId: string, seats: SeatRow[]) {
  const pupils = await manager.findBy(PupilRow, {
    id: In(seats.flatMap(({ pupilId }) => pupilId ?? [])),
    classId: In(await herClassIds(manager, userId)),
  });
  const listed = new Map(pupils.map(({ id, firstName, lastName }) => [id, `${firstName} ${lastName}`.trim()]));
  return ({ pupilId, name }: SeatRow): string | null => (pupilId ? (listed.get(pupilId) ?? null) : name || null);
}
