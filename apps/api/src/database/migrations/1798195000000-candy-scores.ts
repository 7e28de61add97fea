import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CandyScores1798195000000 implements MigrationInterface {
  name = 'CandyScores1798195000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE school ADD takes_posted_scores boolean NOT NULL DEFAULT true;

      ALTER TABLE leaderboard_entries ADD player text, ADD is_outdone boolean NOT NULL DEFAULT false;
      CREATE INDEX ON leaderboard_entries (player);

      CREATE TABLE posted_scores (
        board text NOT NULL,
        player text NOT NULL,
        name text NOT NULL,
        score integer NOT NULL,
        stars integer NOT NULL,
        posted_at timestamptz NOT NULL,
        PRIMARY KEY (board, player)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE posted_scores;
      ALTER TABLE leaderboard_entries DROP player, DROP is_outdone;
      ALTER TABLE school DROP takes_posted_scores;
    `);
  }
}
