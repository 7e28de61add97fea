import { In, type EntityManager } from 'typeorm';
import { SeatRow, type RunRow } from './run.entities';

/** Looks up the names of several runs' seats at once. */
export async function seatNames(manager: EntityManager, runs: RunRow[]): Promise<(run: RunRow) => string[]> {
  const seats = await manager.find(SeatRow, { where: { runId: In(runs.map(({ id }) => id)) }, order: { seat: 'ASC' } });
  return ({ id }) => seats.filter(({ runId }) => runId === id).map(({ name }) => name);
}
