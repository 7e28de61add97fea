import type { MigrationInterface, QueryRunner } from 'typeorm';

export class LiveRooms1798220000000 implements MigrationInterface {
  name = 'LiveRooms1798220000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE rooms (
        run_id uuid PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
        pin text NOT NULL UNIQUE,
        board_code text NOT NULL UNIQUE,
        join_key text NOT NULL,
        board_key text NOT NULL,
        remote_key text NOT NULL,
        language text NOT NULL,
        options jsonb NOT NULL,
        epoch integer NOT NULL,
        clock_ms integer NOT NULL,
        pause text,
        answers_filed integer NOT NULL,
        closes_at timestamptz NOT NULL
      );

      ALTER TABLE seats ADD secret_hash text;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE rooms; ALTER TABLE seats DROP secret_hash');
  }
}
