import { searchKey } from '@teneffus/questions';
import type { MigrationInterface, QueryRunner } from 'typeorm';

/** The only kind of question that there was before this migration. */
interface TextQuestion {
  prompt: string;
  answers: string[];
  tags?: string[];
}

export class QuestionBank1798200000000 implements MigrationInterface {
  name = 'QuestionBank1798200000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE sets
        ADD forgives_letters boolean NOT NULL DEFAULT false,
        ADD forgives_slip boolean NOT NULL DEFAULT false,
        ADD card_count integer NOT NULL DEFAULT 0,
        ADD question_keys jsonb NOT NULL DEFAULT '[]';

      CREATE TABLE pictures (
        id text PRIMARY KEY,
        media_type text NOT NULL,
        bytes bytea NOT NULL,
        created_at timestamptz NOT NULL
      );

      CREATE TABLE practice_codes (
        set_id uuid NOT NULL REFERENCES sets,
        owner_id uuid NOT NULL REFERENCES users,
        code text NOT NULL UNIQUE,
        expires_at timestamptz NOT NULL,
        PRIMARY KEY (set_id, owner_id)
      );
    `);

    // One set at a time, so that memory does not grow with the school.
    for (const { id } of (await runner.query('SELECT id FROM sets')) as { id: string }[]) {
      const [{ questions }] = (await runner.query('SELECT questions FROM sets WHERE id = $1', [id])) as [
        { questions: TextQuestion[] },
      ];
      const keys = questions.map(({ prompt, answers, tags = [] }) =>
        prompt && answers[0] ? ['text', searchKey([prompt, ...answers, ...tags].join(' '))] : null,
      );
      await runner.query('UPDATE sets SET question_keys = $2 WHERE id = $1', [id, JSON.stringify(keys)]);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE practice_codes, pictures;
      ALTER TABLE sets DROP forgives_letters, DROP forgives_slip, DROP card_count, DROP question_keys;
    `);
  }
}
