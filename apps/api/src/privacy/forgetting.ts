import { LIVE_MODES, type Expiry } from '@teneffus/contracts';
import type { EntityManager } from 'typeorm';
import { PupilRow } from '../classes/class.entities';
import { FOR_UPDATE, lockUntilCommit } from '../database/locks';
import { notFound } from '../http/api-error';

const IS_OLD_RUN = 'coalesce(runs.last_played_at, runs.created_at) < $1';

/** Whose results are from before `$1`. A pupil has a seat in every game that she played, alone or on the board. */
const OLD_RESULTS = `
  SELECT pupil_id, count(*) AS answers, 0 AS wins FROM answers WHERE pupil_id IS NOT NULL AND answered_at < $1 GROUP BY 1
  UNION ALL SELECT pupil_id, 0, count(*) FROM candy_wins WHERE won_at < $1 GROUP BY 1
  UNION ALL SELECT pupil_id, 0, 0 FROM seats JOIN runs ON runs.id = run_id WHERE pupil_id IS NOT NULL AND ${IS_OLD_RUN}`;

/** Of those who joined a live room under a nickname, which is often a child's own name. `$2` is the live modes. */
const IS_OLD_NICKNAME = `runs.id = run_id AND game = ANY($2) AND pupil_id IS NULL AND name <> '' AND ${IS_OLD_RUN}`;

export async function countOldResults(manager: EntityManager, before: Date): Promise<Omit<Expiry, 'keptFrom'>> {
  const [counts] = await manager.query<[Omit<Expiry, 'keptFrom'>]>(
    `SELECT count(DISTINCT pupil_id)::int AS pupils, coalesce(sum(answers), 0)::int AS answers,
       coalesce(sum(wins), 0)::int AS "candyWins",
       (SELECT count(*)::int FROM pupil_runs JOIN runs ON runs.id = run_id WHERE ${IS_OLD_RUN}) AS games
     FROM (${OLD_RESULTS}) results`,
    [before],
  );
  const [{ nicknames }] = await manager.query<[{ nicknames: number }]>(
    `SELECT count(*)::int AS nicknames FROM seats, runs WHERE ${IS_OLD_NICKNAME}`,
    [before, LIVE_MODES],
  );
  return { ...counts, ...(nicknames > 0 && { nicknames }) };
}

export async function forgetNicknames(manager: EntityManager, before: Date): Promise<void> {
  await manager.query(`UPDATE seats SET name = '' FROM runs WHERE ${IS_OLD_NICKNAME}`, [before, LIVE_MODES]);
}

export async function pupilsWithOldResults(manager: EntityManager, before: Date): Promise<string[]> {
  const rows = await manager.query<{ id: string }[]>(`SELECT DISTINCT pupil_id AS id FROM (${OLD_RESULTS}) results`, [
    before,
  ]);
  return rows.map(({ id }) => id);
}

/** Her turns take the same lock, so none is stored halfway through. */
const lockPupil = (manager: EntityManager, id: string) => manager.findOne(PupilRow, { where: { id }, ...FOR_UPDATE });

/** Her own games go whole, since she may have typed her name in one. A shared game stays, and forgets her. */
export async function forgetResults(manager: EntityManager, pupilId: string, before: Date): Promise<void> {
  await lockPupil(manager, pupilId);
  const statements = [
    `DELETE FROM runs USING pupil_runs WHERE runs.id = run_id AND pupil_id = $2 AND ${IS_OLD_RUN}`,
    `UPDATE seats SET pupil_id = NULL, name = '' FROM runs WHERE runs.id = run_id AND pupil_id = $2 AND ${IS_OLD_RUN}`,
    'UPDATE answers SET pupil_id = NULL, assignment_id = NULL WHERE pupil_id = $2 AND answered_at < $1',
    'DELETE FROM candy_wins WHERE pupil_id = $2 AND won_at < $1',
  ];
  for (const statement of statements) await manager.query(statement, [before, pupilId]);

  // What was learnt from her answers has no date, and goes with the last of them.
  for (const table of ['abilities', 'memories', 'campaigns']) {
    await manager.query(
      `DELETE FROM ${table} WHERE pupil_id = $1 AND NOT EXISTS (SELECT FROM answers WHERE pupil_id = $1)`,
      [pupilId],
    );
  }
}

/** The foreign keys do the rest: they delete what is hers alone, and leave her seats and answers in shared games to nobody. */
export async function erasePupil(manager: EntityManager, pupilId: string): Promise<void> {
  await lockUntilCommit(manager, 'classes');
  // The strongest lock first, to wait for a room that is filing her answers: it takes her row, and then its own.
  const pupil = await manager.findOne(PupilRow, { where: { id: pupilId }, lock: { mode: 'pessimistic_write' } });
  if (!pupil) throw notFound('pupil');
  await reloadHerRooms(manager, pupil);
  const statements = [
    'DELETE FROM runs USING pupil_runs WHERE runs.id = run_id AND pupil_id = $1',
    // The title of work that was set for her alone may name her.
    'DELETE FROM assignments WHERE pupil_ids = jsonb_build_array($1::text)',
    'UPDATE assignments SET pupil_ids = pupil_ids - $1::text WHERE pupil_ids ? $1::text',
    // What a room's host renamed her to, and her device's way back to the seat.
    "UPDATE seats SET name = '', secret_hash = NULL WHERE pupil_id = $1",
    'DELETE FROM pupils WHERE id = $1',
  ];
  for (const statement of statements) await manager.query(statement, [pupilId]);
}

/** Open rooms hold her name in memory, at a seat or on the door's list. A new epoch makes their process read them again. */
async function reloadHerRooms(manager: EntityManager, { id, classId }: PupilRow): Promise<void> {
  await manager.query(
    `UPDATE rooms SET epoch = epoch + 1 FROM runs
     WHERE runs.id = rooms.run_id AND (class_id = $2 OR runs.id IN (SELECT run_id FROM seats WHERE pupil_id = $1))`,
    [id, classId],
  );
}
