import assert from 'node:assert/strict';
import type { Standing } from '@teneffus/engine';
import type { Classroom } from './classroom';

const POINTS_AN_ANSWER = 1000;

export type Query = <Row extends object>(text: string, values: unknown[]) => Promise<Row[]>;

/** Compares the database with what the pupils' own devices have recorded. Returns how many answers there were. */
export async function audit(query: Query, runId: string, { pupils }: Classroom): Promise<number> {
  const seated = pupils.map(({ device, record }) => ({
    seat: device.told.me?.seat,
    shown: device.view.tally?.score,
    record,
  }));
  const acknowledged = seated.flatMap(({ seat, record }) => record.map((answer) => ({ seat, ...answer })));
  const lines = async (sql: string) => (await query<{ line: string }>(sql, [runId])).map(({ line }) => line).sort();

  assert.deepEqual(
    pupils.flatMap(({ refusals }) => refusals),
    [],
    'No answer is refused',
  );
  assert.deepEqual(
    await lines(`SELECT input->>'id' AS line FROM inputs WHERE run_id = $1 AND input->>'id' ~ '^\\d+:'`),
    acknowledged.map(({ seat, commandId }) => `${seat}:${commandId}`).sort(),
    'The log holds each acknowledged answer once, and no other',
  );
  assert.deepEqual(
    await lines(
      `SELECT concat_ws(' ', seat, question_id, given, is_right::text) AS line FROM answers WHERE run_id = $1`,
    ),
    acknowledged.map(({ seat, questionId, given, isRight }) => `${seat} ${questionId} ${given} ${isRight}`).sort(),
    'The reports hold each acknowledged answer once, and no other',
  );

  const [run] = await query<{ standings: Standing[] }>(
    `SELECT result->'standings' AS standings FROM runs WHERE id = $1`,
    [runId],
  );
  assert.equal(run?.standings.length, pupils.length, 'Each pupil has one seat');
  for (const { seat, shown, record } of seated) {
    const own = POINTS_AN_ANSWER * record.filter(({ isRight }) => isRight).length;
    const stored: number | undefined = run.standings.find((standing) => standing.seat === seat)?.score;
    assert.deepEqual({ seat, shown, stored }, { seat, shown: own, stored: own });
  }
  return acknowledged.length;
}
