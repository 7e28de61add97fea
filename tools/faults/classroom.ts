import { setTimeout as sleep } from 'node:timers/promises';
import type { RoomKeys } from '@teneffus/contracts';
import type { ShowBoardView, ShowPlayerView } from '@teneffus/games/quiz/show';
import type { Question } from '@teneffus/questions';
import { until } from '../live/until';
import { Device } from './device';

const ANSWERS_SPREAD_MS = 1500;

/** What a pupil's own device knows of an answer that the server has acknowledged. */
export interface Acknowledged {
  commandId: string;
  questionId: string;
  given: string;
  isRight: boolean;
}

/** Answers each question once, at a moment of her own, whether or not she is connected. */
export class Pupil {
  readonly record: Acknowledged[] = [];
  readonly refusals: string[] = [];
  readonly device: Device<ShowPlayerView>;
  private lastQuestion = 0;

  constructor(
    url: string,
    { pin, joinKey: key }: RoomKeys,
    number: number,
    private readonly questions: Question[],
  ) {
    const transport = number % 10 === 0 ? 'polling' : 'websocket';
    this.device = new Device({ url, pin, key, transport }, () => void this.answer());
    void this.device.send({ type: 'join', as: { nickname: `Oyuncu ${number}` } });
  }

  private async answer(): Promise<void> {
    const { phase, question } = this.device.view;
    if (phase !== 'asking' || !question || question.number === this.lastQuestion) return;
    this.lastQuestion = question.number;
    const { id, choices = [], answers } = this.questions.find(({ prompt }) => prompt === question.face.prompt) ?? {};
    const given = choices[Math.floor(Math.random() * choices.length)];
    if (!id || !given) throw new Error('The room asked a question that is not in its set');

    await sleep(Math.random() * ANSWERS_SPREAD_MS);
    const ack = await this.device.send({ type: 'move', move: { question: question.number, given } });
    if (ack.refused) this.refusals.push(ack.refused);
    else this.record.push({ commandId: ack.id, questionId: id, given, isRight: answers?.includes(given) ?? false });
  }
}

/** A quiz show's pupils, and a teacher who resumes it whenever it has been interrupted. */
export class Classroom {
  readonly board: Device<ShowBoardView>;
  readonly pupils: Pupil[];
  private askedCount = 0;

  constructor(url: string, keys: RoomKeys, pupilCount: number, questions: Question[]) {
    this.board = new Device({ url, pin: keys.pin, key: keys.boardKey, transport: 'websocket' }, () => undefined);
    this.pupils = Array.from({ length: pupilCount }, (_, place) => new Pupil(url, keys, place + 1, questions));
  }

  async start(): Promise<void> {
    await until('all have joined', () => this.pupils.every(({ device }) => device.told.me));
    await this.board.send({ type: 'start' });
  }

  /** The fault strikes when a third of the answers are in, and others are on their way. */
  async playQuestion(fault: () => Promise<void>): Promise<void> {
    await this.pressOnUntil('a question is open', () => this.board.view.phase === 'asking');
    this.askedCount++;
    const answered = () =>
      this.pupils.filter(({ record, refusals }) => record.length + refusals.length >= this.askedCount);
    await until('a third have answered', () => answered().length >= this.pupils.length / 3);
    await fault();
    await until('all have been answered', () => answered().length === this.pupils.length);
    await this.pressOnUntil('the answer is revealed', () => this.board.view.phase !== 'asking');
  }

  async finish(): Promise<void> {
    await this.pressOnUntil('the game is over', () => this.board.told.room?.stage === 'over');
    await until('all see the end', () => this.pupils.every(({ device }) => device.told.room?.stage === 'over'));
  }

  leave(): void {
    for (const device of [this.board, ...this.pupils.map((pupil) => pupil.device)]) device.close();
  }

  private pressOnUntil(what: string, holds: () => boolean): Promise<void> {
    return until(what, () => {
      const { isSettled, told } = this.board;
      if (!isSettled) return false;
      if (holds() && !told.room?.pause) return true;
      void this.board.send(told.room?.pause ? { type: 'resume' } : { type: 'next', cue: told.controls?.cue });
      return false;
    });
  }
}
