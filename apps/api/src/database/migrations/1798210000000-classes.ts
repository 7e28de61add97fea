import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Classes1798210000000 implements MigrationInterface {
  name = 'Classes1798210000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE school ADD time_zone text NOT NULL DEFAULT 'Europe/Istanbul', ADD keeps_results_months integer;

      CREATE TABLE classes (
        id uuid PRIMARY KEY,
        name text NOT NULL,
        name_key text NOT NULL,
        aim integer NOT NULL,
        shows_leaderboard boolean NOT NULL,
        created_at timestamptz NOT NULL,
        moved_up_at timestamptz,
        archived_at timestamptz
      );
      CREATE INDEX ON classes (name_key);

      CREATE TABLE class_teachers (
        class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
        user_id uuid NOT NULL REFERENCES users,
        PRIMARY KEY (class_id, user_id)
      );
      CREATE INDEX ON class_teachers (user_id);

      CREATE TABLE pupils (
        id uuid PRIMARY KEY,
        class_id uuid NOT NULL REFERENCES classes,
        number text NOT NULL,
        first_name text NOT NULL,
        last_name text NOT NULL,
        settings jsonb NOT NULL,
        card_code text NOT NULL UNIQUE,
        card_key text NOT NULL UNIQUE,
        created_at timestamptz NOT NULL,
        left_at timestamptz
      );
      CREATE INDEX ON pupils (class_id);

      CREATE TABLE lessons (
        id uuid PRIMARY KEY,
        class_id uuid NOT NULL UNIQUE REFERENCES classes ON DELETE CASCADE,
        code text NOT NULL UNIQUE,
        key text NOT NULL UNIQUE,
        opened_at timestamptz NOT NULL,
        expires_at timestamptz NOT NULL
      );

      CREATE TABLE pupil_sessions (
        token_hash text PRIMARY KEY,
        pupil_id uuid NOT NULL REFERENCES pupils ON DELETE CASCADE,
        lesson_id uuid REFERENCES lessons ON DELETE CASCADE,
        created_at timestamptz NOT NULL,
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX ON pupil_sessions (pupil_id);
      CREATE INDEX ON pupil_sessions (lesson_id);

      CREATE TABLE assignments (
        id uuid PRIMARY KEY,
        class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
        title text NOT NULL,
        game text NOT NULL,
        set_id uuid REFERENCES sets,
        skills jsonb NOT NULL,
        question_ids jsonb,
        goal jsonb NOT NULL,
        adapts boolean NOT NULL,
        pupil_ids jsonb,
        opens_on date NOT NULL,
        due_on date NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX ON assignments (class_id);

      ALTER TABLE seats ADD pupil_id uuid REFERENCES pupils ON DELETE SET NULL;
      CREATE INDEX ON seats (pupil_id);
      ALTER TABLE seats ADD team integer;
      ALTER TABLE runs ADD class_id uuid REFERENCES classes ON DELETE SET NULL;

      ALTER TABLE answers
        ADD pupil_id uuid REFERENCES pupils ON DELETE SET NULL,
        ADD assignment_id uuid REFERENCES assignments ON DELETE SET NULL,
        ADD is_retry boolean NOT NULL DEFAULT false;
      ALTER TABLE answers ALTER is_retry DROP DEFAULT;
      CREATE INDEX answers_for_reports ON answers
        (pupil_id, answered_at, is_retry, is_right, question_id, set_id, revision, skill, assignment_id);
      CREATE INDEX answers_for_marks ON answers (assignment_id, pupil_id, answered_at, number, is_retry, is_right);

      CREATE TABLE corrections (
        set_id uuid NOT NULL REFERENCES sets,
        number integer NOT NULL,
        user_id uuid NOT NULL REFERENCES users,
        question_id text NOT NULL,
        question jsonb NOT NULL,
        last_revision integer,
        answers jsonb NOT NULL,
        replaces_key boolean NOT NULL,
        created_at timestamptz NOT NULL,
        PRIMARY KEY (set_id, number)
      );

      CREATE TABLE pupil_runs (
        run_id uuid PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
        pupil_id uuid NOT NULL REFERENCES pupils,
        game text NOT NULL,
        source jsonb NOT NULL,
        step integer NOT NULL,
        is_open boolean NOT NULL
      );
      CREATE INDEX ON pupil_runs (pupil_id);

      CREATE TABLE campaigns (
        pupil_id uuid PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
        checkpoint jsonb NOT NULL,
        beaten jsonb NOT NULL
      );

      CREATE TABLE candy_wins (
        id uuid PRIMARY KEY,
        pupil_id uuid NOT NULL REFERENCES pupils ON DELETE CASCADE,
        mode text NOT NULL,
        level_id integer NOT NULL,
        stars integer NOT NULL,
        score integer NOT NULL,
        won_at timestamptz NOT NULL
      );
      CREATE INDEX ON candy_wins (pupil_id);

      CREATE TABLE abilities (
        pupil_id uuid NOT NULL REFERENCES pupils ON DELETE CASCADE,
        skill text NOT NULL,
        value double precision NOT NULL,
        count integer NOT NULL,
        PRIMARY KEY (pupil_id, skill)
      );

      CREATE TABLE difficulties (
        source text NOT NULL,
        question_id text NOT NULL,
        value double precision NOT NULL,
        count integer NOT NULL,
        PRIMARY KEY (source, question_id)
      );

      CREATE TABLE memories (
        pupil_id uuid NOT NULL REFERENCES pupils ON DELETE CASCADE,
        source text NOT NULL,
        question_id text NOT NULL,
        skill text NOT NULL,
        box integer NOT NULL,
        due_day integer NOT NULL,
        PRIMARY KEY (pupil_id, source, question_id)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE answers DROP pupil_id, DROP assignment_id, DROP is_retry;
      ALTER TABLE seats DROP pupil_id, DROP team;
      ALTER TABLE runs DROP class_id;
      DROP TABLE memories, difficulties, abilities, candy_wins, campaigns, pupil_runs, assignments;
      DROP TABLE corrections, pupil_sessions, lessons, pupils, class_teachers, classes;
      ALTER TABLE school DROP time_zone, DROP keeps_results_months;
    `);
  }
}
