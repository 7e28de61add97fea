import type { MigrationInterface, QueryRunner } from 'typeorm';

export class ChangeLog1798700000000 implements MigrationInterface {
  name = 'ChangeLog1798700000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE changes (
        id uuid PRIMARY KEY,
        at timestamptz NOT NULL,
        actor_id uuid REFERENCES users,
        kind text NOT NULL,
        subject text NOT NULL
      );
      CREATE INDEX ON changes (at);

      INSERT INTO changes
      SELECT gen_random_uuid(), published_at, publisher_id, kind || '-published', version::text
      FROM content_versions WHERE publisher_id IS NOT NULL;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE changes');
  }
}
