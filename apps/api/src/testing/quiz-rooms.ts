import type { RoomKeys, SetSummary } from '@teneffus/contracts';
import type { ShowBoardView, ShowPlayerView } from '@teneffus/games/quiz/show';
import type { Client } from './client';
import { LiveClient } from './live-client';
import { draftOf } from './samples';
import type { TestSchool } from './test-school';

export const [RIGHT, WRONG] = ['Ankara', 'Konya'];

/** A quiz show with its board, in which every question has the same key and ample time. */
export class QuizRoom {
  private constructor(
    private readonly school: TestSchool,
    readonly keys: RoomKeys,
    public board: LiveClient<ShowBoardView>,
  ) {}

  static async open(school: TestSchool, teacher: Client, settings: object = {}): Promise<QuizRoom> {
    const questions = [1, 2, 3].map((number) => ({
      ...{ id: `q${number}`, type: 'choice' as const, prompt: `Soru ${number}` },
      ...{ choices: [RIGHT, WRONG, 'Bursa', 'Van'], answers: [RIGHT] },
    }));
    const { id: setId } = await teacher.call<SetSummary>('POST', 'sets', draftOf([], { questions }));
    const request = { mode: 'quiz-show', setId, questionCount: 3, seconds: 120, speedPoints: false, ...settings };
    const keys = await teacher.call<RoomKeys>('POST', 'rooms', request);
    return new QuizRoom(school, keys, await LiveClient.host(school.baseUrl, keys));
  }

  knock(transport?: 'polling'): Promise<LiveClient<ShowPlayerView>> {
    return LiveClient.knock(this.school.baseUrl, this.keys, transport);
  }

  join(as: string | object): Promise<LiveClient<ShowPlayerView>> {
    return LiveClient.join(this.school.baseUrl, this.keys, typeof as === 'string' ? { nickname: as } : as);
  }

  /** Starts the game if need be, and presses on until a question is open. */
  async ask(): Promise<void> {
    if (this.board.told.room?.stage === 'lobby') await this.board.send({ type: 'start' });
    while (this.board.view.phase !== 'asking') await this.board.press('next');
  }

  async reveal(): Promise<void> {
    if (this.board.view.phase === 'asking') await this.board.press('next');
    await this.board.until(() => this.board.view.phase === 'revealed');
  }

  async answer(pupil: LiveClient<ShowPlayerView>, given: string, id?: string): Promise<string | undefined> {
    await pupil.until(() => pupil.view.phase === 'asking');
    return pupil.move({ question: pupil.view.question?.number, given }, id);
  }

  /** The inputs that devices sent from players' seats. */
  async loggedMoves(): Promise<string[]> {
    const rows = await this.school.db.query<{ id: string }[]>(
      `SELECT input->>'id' AS id FROM inputs WHERE run_id = $1 AND input->>'id' ~ '^\\d+:' ORDER BY number`,
      [this.keys.id],
    );
    return rows.map(({ id }) => id);
  }
}
