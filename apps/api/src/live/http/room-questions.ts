import { MAX_ROOM_QUESTIONS, type RoomQuestion, type Tally } from '@teneffus/contracts';
import type { EntityManager } from 'typeorm';
import { correctionsFor } from '../../games/drawing';
import { toPlayQuestion } from '../../sets/publish';
import { QuestionRevisionRow, SetVersionRow } from '../../sets/set.entities';
import type { RoomRun } from './room-rows';

type Counted = Omit<RoomQuestion, 'source'> & { revision: number };

const FIRST_TRIES = 'answers WHERE run_id = $1 AND NOT is_retry';
const TALLY = 'count(*)::int AS answered, count(*) FILTER (WHERE is_right)::int AS "right"';
const AS_ASKED = 'first';
const MOST_MISSED = 'answered - "right" DESC, answered DESC, first';

export async function roomTally(manager: EntityManager, { id }: RoomRun): Promise<Tally> {
  const [tally] = await manager.query<[Tally]>(`SELECT ${TALLY} FROM ${FIRST_TRIES}`, [id]);
  return tally;
}

/** How the room did on each question. It reads `answers`, so it is the same for every mode, and follows a correction. */
export async function roomQuestions(manager: EntityManager, run: RoomRun): Promise<RoomQuestion[]> {
  const counted = await manager.query<Counted[]>(
    `WITH tallies AS (
       SELECT question_id, max(revision) AS revision, min(number) AS first, ${TALLY} FROM ${FIRST_TRIES} GROUP BY 1
     ), mistakes AS (
       SELECT DISTINCT ON (question_id) question_id, json_build_object('given', given, 'count', count(*)) AS mistake
       FROM ${FIRST_TRIES} AND NOT is_right AND given <> ''
       GROUP BY question_id, given ORDER BY question_id, count(*) DESC, given
     )
     SELECT question_id AS "questionId", revision, answered, "right", mistake
     FROM tallies LEFT JOIN mistakes USING (question_id)
     ORDER BY ${run.game === 'class-raid' ? MOST_MISSED : AS_ASKED} LIMIT $2`,
    [run.id, MAX_ROOM_QUESTIONS],
  );
  const sources = await sourcesOf(manager, run, counted);
  return counted.map(({ revision, ...question }) => ({
    ...question,
    source: sources.get(question.questionId) ?? null,
  }));
}

async function sourcesOf(
  manager: EntityManager,
  { setId, setRevision, ownerId, classId = null }: RoomRun,
  counted: Counted[],
): Promise<Map<string, RoomQuestion['source']>> {
  if (setId === null || setRevision === null || counted.length === 0) return new Map();
  const { language } = await manager.findOneOrFail(SetVersionRow, {
    where: { setId, revision: setRevision },
    select: { language: true },
  });
  const corrections = await correctionsFor(manager, setId, ownerId, classId);
  const keys = counted.map(({ questionId, revision }) => ({ setId, questionId, revision }));
  return new Map(
    (await manager.findBy(QuestionRevisionRow, keys)).map((row) => {
      const { answers } = corrections.question(toPlayQuestion(row));
      return [row.questionId, { language, content: { ...row.content, answers } }];
    }),
  );
}
