import type { CallOrder, Random } from '@teneffus/engine';
import { In, IsNull, Not, type EntityManager } from 'typeorm';
import { ClassTeacherRow, PupilRow } from '../classes/class.entities';
import { bySchoolNumber } from '../classes/pupil-rows';
import { SeatRow, type PreparedRun, type RunRow } from './run.entities';

export interface SeatedPupil {
  seat: number;
  team: number;
  /** Null once she is erased. */
  pupilId: string | null;
  /** Also null once the run's owner no longer teaches her. */
  pupil: PupilRow | null;
}

/** Looks up the names of several runs' teams at once. */
export async function seatNames(manager: EntityManager, runs: RunRow[]): Promise<(run: RunRow) => string[]> {
  const seats = await manager.find(SeatRow, {
    where: { runId: In(runs.map(({ id }) => id)), team: IsNull() },
    order: { seat: 'ASC' },
  });
  return ({ id }) => seats.filter(({ runId }) => runId === id).map(({ name }) => name);
}

/** Seats pupils after their teams, in a random order, so that a seat's number says nothing of who has it. */
export function seatPupils(runId: string, teams: string[][], random: Random): { seats: SeatRow[]; order: CallOrder } {
  const seats = teams
    .flatMap((pupilIds, team) => random.shuffled(pupilIds).map((pupilId) => ({ pupilId, team })))
    .map((pupil, place) => ({ ...pupil, runId, seat: teams.length + place, name: '' }));
  return { seats, order: teams.map((_, team) => seats.filter((row) => row.team === team).map(({ seat }) => seat)) };
}

/** In school-number order, and then those who cannot be named. */
export async function seatedPupils(manager: EntityManager, { id, ownerId }: PreparedRun): Promise<SeatedPupil[]> {
  const seats = await manager.find(SeatRow, { where: { runId: id, team: Not(IsNull()) }, order: { seat: 'ASC' } });
  const hers = await manager.findBy(ClassTeacherRow, { userId: ownerId });
  const pupils = await manager.findBy(PupilRow, {
    id: In(seats.flatMap(({ pupilId }) => pupilId ?? [])),
    classId: In(hers.map(({ classId }) => classId)),
  });
  return seats
    .map(({ seat, team, pupilId = null }) => ({
      ...{ seat, pupilId, team: team ?? 0 },
      pupil: pupils.find((pupil) => pupil.id === pupilId) ?? null,
    }))
    .sort((a, b) => (a.pupil && b.pupil ? bySchoolNumber(a.pupil, b.pupil) : Number(!a.pupil) - Number(!b.pupil)));
}
