import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { QUIZ_LIMITS } from '@teneffus/games/quiz';
import type { ShowBoardView, ShowPlayerView } from '@teneffus/games/quiz/show';
import { ServerProcess } from '../../live/server-process';
import { sampleQuestions, Teacher } from '../../live/teacher';
import { embeddedDatabase, serverDatabase, type BenchDatabase } from '../reports/databases';
import { Device } from './device';
import { countLost, type PlayedRoom } from './lost-answers';
import { Meter, PROBE } from './meter';
import { admit, Show, type Player } from './show';

export const DATABASES = { server: serverDatabase, embedded: embeddedDatabase };
export type DatabaseKind = keyof typeof DATABASES;

const QUESTIONS = sampleQuestions(QUIZ_LIMITS.questionCount.max);

/** The built server on a database of its own, with a teacher who has one set. */
export class School {
  readonly meter: Meter;
  /** With their rooms' ids. */
  private readonly open = new Map<Show, string>();
  private readonly played: PlayedRoom[] = [];

  private constructor(
    readonly kind: DatabaseKind,
    private readonly database: BenchDatabase,
    private readonly server: ServerProcess,
    readonly teacher: Teacher,
    private readonly setId: string,
  ) {
    this.meter = new Meter(server.child);
  }

  /** Afterwards it closes the rooms, kills the server, and looks in the database for every answer that was acknowledged. */
  static async measure<Figures extends object>(
    kind: DatabaseKind,
    use: (school: School) => Promise<Figures>,
  ): Promise<Figures & { lostAnswers: number }> {
    const folder = mkdtempSync(join(tmpdir(), 'teneffus-bench-'));
    let database: BenchDatabase | undefined;
    let server: ServerProcess | undefined;
    try {
      database = await DATABASES[kind](folder);
      server = await ServerProcess.launch(database.environment, { preload: PROBE });
      if (kind === 'embedded') {
        // Its first start makes the database, and keeps the memory that this took.
        await server.stop();
        await server.start();
      }
      const teacher = await Teacher.signIn(server.url);
      const school = new School(kind, database, server, teacher, await teacher.makeSet(QUESTIONS));
      const figures = await use(school);
      for (const show of school.open.keys()) await school.closeShow(show);
      await server.kill();
      return { ...figures, lostAnswers: await database.connect((sql) => countLost(sql, school.played, QUESTIONS)) };
    } catch (error) {
      console.error(server?.log.filter((line) => /"level":[4-6]0/.test(line)).join('\n') ?? '');
      throw error;
    } finally {
      await server?.kill();
      await database?.drop();
      rmSync(folder, { recursive: true, force: true });
    }
  }

  /** A quiz show with its board and its players. With a class they tap their names, and without one they type some. */
  async openShow(playerCount: number, classId: string | null = null): Promise<Show> {
    const keys = await this.teacher.openRoom({
      mode: 'quiz-show',
      setId: this.setId,
      classId,
      questionCount: QUESTIONS.length,
      seconds: QUIZ_LIMITS.thinkSeconds.max,
    });
    const board = await Device.connect<ShowBoardView>(this.server.url, keys.pin, keys.boardKey, 'host');
    const show = new Show(board, await admit(playerCount, (place) => this.join(keys.pin, place)));
    this.played.push({ runId: keys.id, answers: show.answers });
    this.open.set(show, keys.id);
    return show;
  }

  /** As a lesson ends: the podium, and then everybody leaves. */
  async closeShow(show: Show): Promise<void> {
    await show.end();
    show.close();
    await this.teacher.call('POST', `rooms/${this.open.get(show)}/close`);
    this.open.delete(show);
  }

  /** Makes every commit wait. Gives a check that commits really did. */
  async slowDisk(ms: number): Promise<() => Promise<boolean>> {
    if (this.kind === 'embedded') {
      await this.meter.send({ type: 'slow-disk', ms });
      return async () => (await this.meter.read()).slowedSyncs > 0;
    }
    await this.database.connect(async (sql) => {
      // Postgres then sleeps before each flush of its log, whether or not other transactions are open.
      await sql.query(`ALTER SYSTEM SET commit_delay = ${ms * 1000}`);
      await sql.query('ALTER SYSTEM SET commit_siblings = 0');
      await sql.query('SELECT pg_reload_conf()');
    });
    return () =>
      this.database.connect(async (sql) => {
        const start = performance.now();
        await sql.query('UPDATE school SET time_zone = time_zone');
        return performance.now() - start >= ms;
      });
  }

  private async join(pin: string, place: number): Promise<Player> {
    const { url } = this.server;
    const response = await fetch(`${url}/api/v1/join`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ code: pin }),
    });
    if (!response.ok) throw new Error(`The PIN was refused: ${response.status} ${await response.text()}`);
    const { key } = (await response.json()) as { key: string };

    const player = await Device.connect<ShowPlayerView>(url, pin, key, 'player');
    const pupilId = player.door?.names[place]?.pupilId;
    await player.send({ type: 'join', as: pupilId ? { pupilId } : { nickname: `Oyuncu ${place + 1}` } });
    await player.until(() => player.me !== null);
    return player;
  }
}
