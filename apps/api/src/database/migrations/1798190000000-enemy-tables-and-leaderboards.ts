import type { MigrationInterface, QueryRunner } from 'typeorm';

const PREPARED_ONLY = ['owner_id', 'set_id', 'set_revision', 'code_expires_at', 'board_token'];

export class EnemyTablesAndLeaderboards1798190000000 implements MigrationInterface {
  name = 'EnemyTablesAndLeaderboards1798190000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE runs ${PREPARED_ONLY.map((column) => `ALTER ${column} DROP NOT NULL`).join(', ')};

      CREATE TABLE content_drafts (
        kind text PRIMARY KEY,
        revision integer NOT NULL,
        content jsonb
      );

      CREATE TABLE content_versions (
        kind text NOT NULL,
        version integer NOT NULL,
        content jsonb NOT NULL,
        size integer NOT NULL,
        note text NOT NULL,
        publisher_id uuid REFERENCES users,
        published_at timestamptz NOT NULL,
        restored_from integer,
        PRIMARY KEY (kind, version)
      );

      CREATE TABLE leaderboard_entries (
        run_id uuid PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
        board text NOT NULL,
        score integer NOT NULL,
        reach integer NOT NULL,
        ranked_at timestamptz NOT NULL,
        is_removed boolean NOT NULL
      );
      CREATE INDEX ON leaderboard_entries (board, score);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE leaderboard_entries, content_versions, content_drafts;
      DELETE FROM runs WHERE owner_id IS NULL;
      ALTER TABLE runs ${PREPARED_ONLY.map((column) => `ALTER ${column} SET NOT NULL`).join(', ')};
    `);
  }
}
