import type { Question } from '@teneffus/questions';
import type { Sql } from '../reports/databases';
import type { GivenAnswer } from './show';

export interface PlayedRoom {
  runId: string;
  answers: GivenAnswer[];
}

interface StoredAnswer {
  seat: number;
  question_id: string;
  given: string | null;
}

/** Acknowledged answers that are not in the `answers` table exactly once, as their players gave them. */
export async function countLost(sql: Sql, rooms: PlayedRoom[], questions: Question[]): Promise<number> {
  const idOf = new Map(questions.map(({ prompt, id }) => [prompt, id]));
  let lost = 0;
  for (const { runId, answers } of rooms) {
    const { rows } = await sql.query('SELECT seat, question_id, given FROM answers WHERE run_id = $1', [runId]);
    const stored = new Map<string, (string | null)[]>();
    for (const { seat, question_id: questionId, given } of rows as StoredAnswer[]) {
      const key = `${seat} ${questionId}`;
      stored.set(key, [...(stored.get(key) ?? []), given]);
    }
    for (const { seat, prompt, given } of answers) {
      const found = stored.get(`${seat} ${idOf.get(prompt)}`);
      if (found?.length !== 1 || found[0] !== given) lost += 1;
    }
  }
  return lost;
}
