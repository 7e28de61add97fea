import { randomUUID } from 'node:crypto';
import { isDistinct, MAX_PUPILS_PER_CLASS, USUAL_SETTINGS, type Pupil, type PupilName } from '@teneffus/contracts';
import { numberKey } from '@teneffus/contracts/pupil-fields';
import { IsNull, type EntityManager } from 'typeorm';
import { lockUntilCommit } from '../database/locks';
import { insertAll } from '../database/queries';
import { ApiError, notFound } from '../http/api-error';
import { drawCards } from '../pupils/cards';
import { teaches } from './class-rows';
import { PupilRow } from './class.entities';

/** `9` comes before `017`, and `5/A` before `10/A`. */
export const naturally = new Intl.Collator('tr', { numeric: true }).compare;

/** Those with no number come last, by name. */
export function bySchoolNumber(a: PupilName, b: PupilName): number {
  return (
    Number(a.number === '') - Number(b.number === '') ||
    naturally(a.number, b.number) ||
    naturally(`${a.firstName} ${a.lastName}`, `${b.firstName} ${b.lastName}`)
  );
}

/** Those who have not left, in school-number order. */
export async function pupilsOf(manager: EntityManager, classId: string): Promise<PupilRow[]> {
  return (await manager.findBy(PupilRow, { classId, leftAt: IsNull() })).sort(bySchoolNumber);
}

export async function findHerPupil(manager: EntityManager, userId: string, pupilId: string): Promise<PupilRow> {
  const pupil = await manager.findOneBy(PupilRow, { id: pupilId });
  if (!pupil || !(await teaches(manager, userId, pupil.classId))) throw notFound('pupil');
  return pupil;
}

export function refuseUnlessOneClass(pupils: readonly PupilName[]): void {
  if (pupils.length > MAX_PUPILS_PER_CLASS) {
    throw new ApiError('class-full', `A class holds at most ${MAX_PUPILS_PER_CLASS} pupils`);
  }
  if (!isDistinct(pupils.map(({ number }) => numberKey(number)).filter(Boolean))) {
    throw new ApiError('number-taken', 'Two pupils in the class would have the same school number');
  }
}

export async function insertPupils(manager: EntityManager, classId: string, names: PupilName[]): Promise<PupilRow[]> {
  await lockUntilCommit(manager, 'classes');
  refuseUnlessOneClass([...(await pupilsOf(manager, classId)), ...names]);
  const rows = (await drawCards(manager, names)).map((pupil) => ({
    ...pupil,
    ...{ id: randomUUID(), classId, settings: USUAL_SETTINGS, createdAt: new Date(), leftAt: null },
  }));
  await insertAll(manager, PupilRow, rows);
  return rows;
}

export function describePupil({ id, number, firstName, lastName, settings, leftAt }: PupilRow): Pupil {
  return { id, number, firstName, lastName, settings, hasLeft: leftAt !== null };
}
