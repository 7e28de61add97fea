import { USUAL_SETTINGS } from '@teneffus/contracts';
import { Random } from '@teneffus/engine';
import { factOf, SKILLS, type SkillId } from '@teneffus/questions/arithmetic';
import type { Sql } from './databases';

export interface SchoolSize {
  pupils: number;
  answers: number;
}

export interface SeededClass {
  id: string;
  pupilId: string;
  assignmentId: string;
}

const CLASS_SIZE = 40;
const WEEKS = 36;
const ANSWERS_PER_RUN = 25;
/** From one answer's pupil to the next one's. It is prime, so everybody has her turn, and far from her classmates'. */
const STRIDE = 383;
const SUMS = 2000;
const PRACTISED: SkillId[] = ['tables', 'tables', 'tables', 'divide', 'add-100', 'subtract-100', 'multiply-large'];

/** A valid UUID that is always the same for one kind of record and one number. */
const idOf = (kind: string, number: string) =>
  `overlay(overlay(md5('${kind}' || (${number})) PLACING '4' FROM 13) PLACING '8' FROM 17)::uuid`;

/** From 0 to below `size`: as good as random, and the same in every run. */
const drawn = (salt: number, size: string | number) => `((hashint8extended(n, ${salt}) & 2147483647) % ${size})::int`;

/** A school year of made-up answers, with an assignment a week for each class. The last `untidied` are not vacuumed. */
export async function seedSchool(sql: Sql, size: SchoolSize, untidied: number): Promise<SeededClass[]> {
  // Checking a million foreign keys would take most of the time.
  await sql.query('SET session_replication_role = replica');
  await seedClasses(sql, size);
  await seedQuestions(sql);
  await seedAnswers(sql, size, 0, size.answers - untidied);
  await sql.query(`INSERT INTO abilities (pupil_id, skill, value, count)
    SELECT pupil_id, skill, 4 * avg(is_right::int) - 2, count(*) FROM answers GROUP BY pupil_id, skill`);
  await sql.query('VACUUM (ANALYZE)');
  await seedAnswers(sql, size, size.answers - untidied, size.answers);
  const { rows } = await sql.query(
    `SELECT ${idOf('class', 'n')} AS id, ${idOf('pupil', `n * ${CLASS_SIZE}`)} AS "pupilId",
       ${idOf('assignment', `n * ${WEEKS} + ${WEEKS - 1}`)} AS "assignmentId"
     FROM generate_series(0, ${Math.floor(size.pupils / CLASS_SIZE) - 1}) n`,
  );
  return rows as SeededClass[];
}

async function seedClasses(sql: Sql, { pupils, answers }: SchoolSize): Promise<void> {
  const classes = Math.ceil(pupils / CLASS_SIZE);
  const statements = [
    `INSERT INTO classes (id, name, name_key, aim, shows_leaderboard, created_at)
     SELECT ${idOf('class', 'n')}, n, n, 85, true, now() FROM generate_series(0, ${classes - 1}) n`,
    'INSERT INTO class_teachers (class_id, user_id) SELECT classes.id, users.id FROM classes, users',
    `INSERT INTO pupils (id, class_id, number, first_name, last_name, settings, card_code, card_key, created_at)
     SELECT ${idOf('pupil', 'n')}, ${idOf('class', `n / ${CLASS_SIZE}`)}, n, 'Öğrenci' || n, 'Uydurma',
       '${JSON.stringify(USUAL_SETTINGS)}', n, n, now()
     FROM generate_series(0, ${pupils - 1}) n`,
    `INSERT INTO assignments (id, class_id, title, game, skills, goal, adapts, opens_on, due_on, created_at)
     SELECT ${idOf('assignment', 'n')}, ${idOf('class', `n / ${WEEKS}`)}, 'Hafta ' || n % ${WEEKS}, 'battle',
       '["tables"]', '{"kind": "right", "count": 20}', true, opens, opens + 6, opens
     FROM generate_series(0, ${classes * WEEKS - 1}) n,
       LATERAL (SELECT current_date - 7 * (${WEEKS} - n % ${WEEKS}) AS opens) week`,
    `INSERT INTO runs (id, game, rules_version, seed, setup, title, class_name, class_key, status, result, clock_ms, created_at)
     SELECT ${idOf('run', 'n')}, 'battle', 1, n, '{}', '', '', '', 'finished', '{}', 0, now()
     FROM generate_series(0, ${answers / ANSWERS_PER_RUN - 1}) n`,
  ];
  for (const statement of statements) await sql.query(statement);
}

/** `pool` holds what an answer is drawn from: sums, and each question of the starter sets twice. */
async function seedQuestions(sql: Sql): Promise<void> {
  const random = Random.fromSeed(1);
  const sums = Array.from({ length: SUMS }, () => {
    const skill = random.pick(PRACTISED);
    const { id, answer } = factOf(SKILLS[skill].draw(random));
    return { id, skill, answer };
  });
  await sql.query(`INSERT INTO question_revisions (set_id, question_id, revision, content)
    SELECT id, question ->> 'id', 1, question - 'id' FROM sets, jsonb_array_elements(questions) question
    ON CONFLICT DO NOTHING`);
  await sql.query(
    `CREATE TEMPORARY TABLE pool AS SELECT (row_number() OVER ())::int - 1 AS place, * FROM (
       SELECT NULL::uuid AS set_id, id, 0 AS revision, skill, answer
       FROM jsonb_to_recordset($1) AS sums (id text, skill text, answer text)
       UNION ALL
       SELECT set_id, question_id, revision, coalesce(content #>> '{tags,0}', 'set:' || set_id), content #>> '{answers,0}'
       FROM question_revisions, generate_series(1, 2)
     ) questions`,
    [JSON.stringify(sums)],
  );
  await sql.query('ALTER TABLE pool ADD PRIMARY KEY (place)');
}

/** The whole school answers in turn, so a class's rows lie scattered over the whole table. */
async function seedAnswers(sql: Sql, { pupils, answers }: SchoolSize, from: number, to: number): Promise<void> {
  await sql.query(
    `INSERT INTO answers (run_id, number, seat, set_id, question_id, revision, skill, given, is_right, time_ms,
       answered_at, pupil_id, assignment_id, is_retry)
     SELECT ${idOf('run', `turn / ${ANSWERS_PER_RUN} * ${pupils} + pupil`)}, turn % ${ANSWERS_PER_RUN}, 0,
       set_id, id, revision, skill, CASE WHEN is_right THEN answer ELSE ${drawn(1, 90)}::text END, is_right, 4000,
       now() - interval '${WEEKS * 7} days' * (1 - n::float / ${answers}), ${idOf('pupil', 'pupil')},
       CASE WHEN ${drawn(2, 100)} < 80
         THEN ${idOf('assignment', `pupil / ${CLASS_SIZE} * ${WEEKS} + n * ${WEEKS} / ${answers}`)} END,
       ${drawn(3, 100)} < 10
     FROM generate_series(${from}::bigint, ${to - 1}) n,
       LATERAL (SELECT n * ${STRIDE} % ${pupils} AS pupil, n / ${pupils} AS turn, ${drawn(4, 100)} < 85 AS is_right) try,
       LATERAL (SELECT * FROM pool WHERE place = ${drawn(5, '(SELECT count(*) FROM pool)')} LIMIT 1) question`,
  );
}
