import { randomBytes } from 'node:crypto';
import type { MigrationInterface, QueryRunner } from 'typeorm';

export class AccountsSetsAndRuns1798185600000 implements MigrationInterface {
  name = 'AccountsSetsAndRuns1798185600000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE school (
        id integer PRIMARY KEY,
        public_origin text,
        signing_key text NOT NULL
      );

      CREATE TABLE users (
        id uuid PRIMARY KEY,
        username text NOT NULL,
        username_key text NOT NULL UNIQUE,
        display_name text NOT NULL,
        role text NOT NULL,
        password_hash text NOT NULL,
        disabled boolean NOT NULL,
        created_at timestamptz NOT NULL,
        last_sign_in_at timestamptz
      );

      CREATE TABLE sessions (
        token_hash text PRIMARY KEY,
        user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
        csrf_token text NOT NULL,
        created_at timestamptz NOT NULL,
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX ON sessions (user_id);

      CREATE TABLE links (
        id uuid PRIMARY KEY,
        token_hash text NOT NULL UNIQUE,
        kind text NOT NULL,
        user_id uuid REFERENCES users ON DELETE CASCADE,
        display_name text,
        expires_at timestamptz NOT NULL
      );

      CREATE TABLE sets (
        id uuid PRIMARY KEY,
        owner_id uuid REFERENCES users,
        starter_key text UNIQUE,
        title text NOT NULL,
        language text NOT NULL,
        grade integer,
        subject text,
        shared boolean NOT NULL,
        revision integer NOT NULL,
        questions jsonb NOT NULL,
        question_count integer NOT NULL,
        word_lengths jsonb NOT NULL,
        search_text text NOT NULL,
        updated_at timestamptz NOT NULL,
        deleted_at timestamptz
      );
      CREATE INDEX ON sets (owner_id);

      CREATE TABLE question_revisions (
        set_id uuid NOT NULL REFERENCES sets,
        question_id text NOT NULL,
        revision integer NOT NULL,
        content jsonb NOT NULL,
        PRIMARY KEY (set_id, question_id, revision)
      );

      CREATE TABLE set_versions (
        set_id uuid NOT NULL REFERENCES sets,
        revision integer NOT NULL,
        title text NOT NULL,
        language text NOT NULL,
        questions jsonb NOT NULL,
        PRIMARY KEY (set_id, revision)
      );

      CREATE TABLE runs (
        id uuid PRIMARY KEY,
        owner_id uuid NOT NULL REFERENCES users,
        game text NOT NULL,
        rules_version integer NOT NULL,
        seed integer NOT NULL,
        setup jsonb NOT NULL,
        set_id uuid NOT NULL,
        set_revision integer NOT NULL,
        title text NOT NULL,
        class_name text NOT NULL,
        class_key text NOT NULL,
        status text NOT NULL,
        result jsonb NOT NULL,
        clock_ms integer NOT NULL,
        code text UNIQUE,
        code_expires_at timestamptz NOT NULL,
        board_token text NOT NULL,
        created_at timestamptz NOT NULL,
        last_played_at timestamptz,
        FOREIGN KEY (set_id, set_revision) REFERENCES set_versions
      );
      CREATE INDEX ON runs (owner_id, created_at);
      CREATE INDEX ON runs (class_key, created_at);

      CREATE TABLE seats (
        run_id uuid NOT NULL REFERENCES runs ON DELETE CASCADE,
        seat integer NOT NULL,
        name text NOT NULL,
        PRIMARY KEY (run_id, seat)
      );

      CREATE TABLE inputs (
        run_id uuid NOT NULL REFERENCES runs ON DELETE CASCADE,
        number integer NOT NULL,
        input jsonb NOT NULL,
        PRIMARY KEY (run_id, number)
      );

      CREATE TABLE answers (
        run_id uuid NOT NULL REFERENCES runs ON DELETE CASCADE,
        number integer NOT NULL,
        seat integer NOT NULL,
        set_id uuid,
        question_id text NOT NULL,
        revision integer NOT NULL,
        skill text NOT NULL,
        given text,
        is_right boolean NOT NULL,
        time_ms integer NOT NULL,
        answered_at timestamptz NOT NULL,
        PRIMARY KEY (run_id, number)
      );
    `);
    await runner.query('INSERT INTO school (id, signing_key) VALUES (1, $1)', [randomBytes(32).toString('base64url')]);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE answers, inputs, seats, runs, set_versions, question_revisions, sets, links, sessions, users, school
    `);
  }
}
