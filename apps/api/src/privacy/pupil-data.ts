import { LIVE_MODES, type PupilData } from '@teneffus/contracts';
import { MODE_NAMES } from '@teneffus/games/match3';
import type { Language } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import { AssignmentRow } from '../assignments/assignment.entity';
import { progressOf } from '../assignments/progress';
import { CandyWinRow } from '../candy/candy-win.entity';
import { ClassRow, PupilRow } from '../classes/class.entities';
import { notFound } from '../http/api-error';
import { sourceKey } from '../learning/learners';
import { MemoryRow } from '../learning/learning.entities';
import { CampaignRow } from '../play/play.entities';
import { PupilSessionRow } from '../pupils/sign-in.entities';
import type { StoredResult } from '../runs/run.entities';
import { schoolTimeZone } from '../school/calendar';
import { DAY_MS } from '../time';
import { inWords, type Asked } from './question-texts';

interface StoredAnswer extends Asked {
  at: Date;
  game: string;
  assignment: string | null;
  wasRight: boolean;
  timeMs: number;
}

interface StoredGame {
  game: string;
  at: Date;
  onBoard: boolean;
  seat: number;
  team: number | null;
  alias: string;
  result: StoredResult;
}

/** Leaves out only her card's code, with which a reader of the file could sign in as her. */
export async function pupilData(manager: EntityManager, pupilId: string, language: Language): Promise<PupilData> {
  const pupil = await manager.findOneBy(PupilRow, { id: pupilId });
  if (!pupil) throw notFound('pupil');
  const timeZone = await schoolTimeZone(manager);
  const clock = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  const time = (at: Date) => clock.format(at);

  const { name: className } = await manager.findOneByOrFail(ClassRow, { id: pupil.classId });
  const { firstName, lastName, number, settings, createdAt, leftAt } = pupil;
  const answers = (await answersOf(manager, pupilId)).map((answer) => ({
    ...answer,
    words: inWords(answer, language),
  }));
  const questions = new Map(
    answers.map(({ setId, questionId, words }) => [`${sourceKey(setId)} ${questionId}`, words.question]),
  );
  const sessions = await manager.find(PupilSessionRow, { where: { pupilId }, order: { createdAt: 'ASC' } });
  const memories = await manager.find(MemoryRow, { where: { pupilId }, order: { dueDay: 'ASC', questionId: 'ASC' } });
  const wins = await manager.find(CandyWinRow, { where: { pupilId }, order: { wonAt: 'ASC' } });
  const campaign = await manager.findOneBy(CampaignRow, { pupilId });

  return {
    exportedAt: time(new Date()),
    timeZone,
    pupil: {
      firstName,
      lastName,
      number,
      className,
      addedAt: time(createdAt),
      leftAt: leftAt && time(leftAt),
      settings,
    },
    signIns: sessions.map((row) => ({ at: time(row.createdAt), until: time(row.expiresAt), inLesson: !!row.lessonId })),
    assignments: await assignmentsOf(manager, pupil),
    games: (await gamesOf(manager, pupilId)).map((game) => ({ ...game, at: time(game.at) })),
    answers: answers.map(({ at, game, assignment, words, wasRight, timeMs }) => ({
      ...{ at: time(at), game, assignment },
      ...words,
      ...{ wasRight, seconds: Math.round(timeMs / 100) / 10 },
    })),
    skills: await skillsOf(manager, pupilId),
    reviews: memories.map(({ source, questionId, box, dueDay }) => ({
      question: questions.get(`${source} ${questionId}`) ?? questionId,
      step: box,
      dueOn: new Date(dueDay * DAY_MS).toISOString().slice(0, 10),
    })),
    battle: campaign && {
      ...campaign.checkpoint,
      beaten: campaign.beaten.map(({ foe, wins }) => ({ enemy: foe.name, wins })),
    },
    candyWins: wins.map(({ wonAt, mode, levelId, stars, score }) => ({
      at: time(wonAt),
      mode: MODE_NAMES[mode][language],
      level: levelId,
      stars,
      score,
    })),
  };
}

function answersOf(manager: EntityManager, pupilId: string): Promise<StoredAnswer[]> {
  return manager.query(
    `SELECT answered_at AS at, runs.game, assignments.title AS assignment, answers.set_id AS "setId",
       answers.question_id AS "questionId", content, given, is_right AS "wasRight", time_ms AS "timeMs"
     FROM answers
       LEFT JOIN question_revisions USING (set_id, question_id, revision)
       JOIN runs ON runs.id = run_id
       LEFT JOIN assignments ON assignments.id = assignment_id
     WHERE pupil_id = $1 ORDER BY answered_at, number`,
    [pupilId],
  );
}

/** On the board, the score is her team's. In a live room it is her own. */
async function gamesOf(manager: EntityManager, pupilId: string) {
  const rows = await manager.query<StoredGame[]>(
    `SELECT game, coalesce(last_played_at, created_at) AS at, owner_id IS NOT NULL AND game <> ALL($2) AS "onBoard",
       seat, team, name AS alias, result
     FROM seats JOIN runs ON runs.id = run_id WHERE pupil_id = $1 ORDER BY at`,
    [pupilId, LIVE_MODES],
  );
  return rows.map(({ seat, team, alias, result, ...game }) => {
    const scorer = game.onBoard ? (team ?? seat) : seat;
    const score = result.standings.find((standing) => standing.seat === scorer)?.score ?? null;
    return { ...game, score, ...(alias !== '' && { alias }) };
  });
}

/** Those set for her, and those that she worked on in an earlier class. */
async function assignmentsOf(manager: EntityManager, { id, classId }: PupilRow): Promise<PupilData['assignments']> {
  const rows = await manager
    .createQueryBuilder(AssignmentRow, 'work')
    .where('work.class_id = :classId AND work.pupil_ids IS NULL', { classId })
    .orWhere('work.pupil_ids @> :ids', { ids: JSON.stringify([id]) })
    .orWhere('work.id IN (SELECT assignment_id FROM answers WHERE pupil_id = :id)', { id })
    .orderBy('work.due_on')
    .getMany();
  const assignments = [];
  for (const row of rows) {
    const { mark, lastPlayedAt } = (await progressOf(manager, row, [id]))(id);
    assignments.push({ title: row.title, dueOn: row.dueOn, mark: lastPlayedAt ? mark : null });
  }
  return assignments;
}

/** The skill of a question with no tag is its set. */
function skillsOf(manager: EntityManager, pupilId: string): Promise<PupilData['skills']> {
  return manager.query(
    `SELECT coalesce(title, skill) AS skill, round(value::numeric, 2)::float8 AS rating, count AS "answerCount"
     FROM abilities LEFT JOIN sets ON skill = 'set:' || sets.id WHERE pupil_id = $1 ORDER BY count DESC, 1`,
    [pupilId],
  );
}
