import { setTimeout as sleep } from 'node:timers/promises';
import type { ShowBoardView, ShowPlayerView } from '@teneffus/games/quiz/show';
import type { Device } from './device';

/** The time over which a room's answers are spread. */
export const SPREAD_MS = 2000;
const PATIENCE_MS = 90_000;
/** Joins that are under way at any moment. More would overflow the listening socket's queue. */
const JOINING_AT_ONCE = 200;

export type Board = Device<ShowBoardView>;
export type Player = Device<ShowPlayerView>;

/** What a player knows of an answer of hers that was acknowledged. */
export interface GivenAnswer {
  seat: number;
  prompt: string;
  given: string;
  /** From sending it to the acknowledgement. */
  ms: number;
}

/** Plays the quiz show as a teacher and her pupils do, going only by what their screens are sent. */
export class Show {
  readonly answers: GivenAnswer[] = [];

  constructor(
    readonly board: Board,
    readonly players: Player[],
  ) {}

  /** So far, over all players. */
  get bytes(): number {
    return this.players.reduce((sum, player) => sum + player.bytes, 0);
  }

  /** From one reveal to the next. Gives each answer's time to its acknowledgement. */
  async playQuestion(spreadMs = SPREAD_MS): Promise<number[]> {
    const playing = Promise.all(this.players.map((player) => this.answer(player, Math.random() * spreadMs)));
    const [answers] = await patiently('A question', Promise.all([playing, this.lead()]));
    // A class that answers in an instant is not kept waiting either.
    if (spreadMs === 0) await this.goOnFrom('asking');
    const revealed = [this.board, ...this.players].map((one) => one.until(() => one.view.phase === 'revealed'));
    await patiently('A reveal', Promise.all(revealed));
    for (const answer of answers) this.answers.push(answer);
    return answers.map(({ ms }) => ms);
  }

  async end(): Promise<void> {
    await patiently('The end', this.board.send({ type: 'end' }));
  }

  close(): void {
    for (const device of [this.board, ...this.players]) device.close();
  }

  /** She cuts the countdown short once every screen has the question. */
  private async lead(): Promise<void> {
    const { board, players } = this;
    if (board.view.phase === 'lobby') await board.send({ type: 'start' });
    await this.goOnFrom('revealed');
    await this.goOnFrom('leaders');
    await board.until(() => board.view.phase === 'ready' || board.view.phase === 'asking');
    await Promise.all(players.map((one) => one.until(() => one.view.phase === 'ready' || one.view.phase === 'asking')));
    await this.goOnFrom('ready');
  }

  private async goOnFrom(phase: ShowBoardView['phase']): Promise<void> {
    const { board } = this;
    if (board.view.phase !== phase) return;
    await board.send({ type: 'next', cue: board.controls?.cue }, 'stale-cue');
    await board.until(() => board.view.phase !== phase);
  }

  private async answer(player: Player, thinkMs: number): Promise<GivenAnswer> {
    await player.until(() => player.view.phase === 'asking');
    if (thinkMs > 0) await sleep(thinkMs);
    const { question } = player.view;
    const choices = question?.face.choices ?? [];
    const given = choices[Math.floor(Math.random() * choices.length)];
    if (!question || given === undefined) throw new Error('A player was asked nothing that has choices');

    const sentAt = performance.now();
    await player.send({ type: 'move', move: { question: question.number, given } });
    const ms = performance.now() - sentAt;
    return { seat: player.me?.seat ?? -1, prompt: question.face.prompt, given, ms };
  }
}

/** Lets `count` players in, many at a time. If one fails, none stays connected. */
export async function admit(count: number, join: (place: number) => Promise<Player>): Promise<Player[]> {
  const players: Player[] = [];
  let next = 0;
  const queues = Array.from({ length: JOINING_AT_ONCE }, async () => {
    while (next < count) players.push(await join(next++));
  });
  const outcomes = await patiently('Joining', Promise.allSettled(queues));
  const failed = outcomes.find((outcome) => outcome.status === 'rejected');
  if (!failed) return players;
  for (const player of players) player.close();
  throw failed.reason;
}

function patiently<Result>(what: string, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`${what} took more than ${PATIENCE_MS / 1000} s`)), PATIENCE_MS);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
