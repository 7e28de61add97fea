import {
  advanceAll,
  HOST,
  replay,
  type Input,
  type Intent,
  type LiveEvent,
  type LiveGame,
  type LiveState,
  type LiveTypes,
  type Run,
  type Seat,
} from '@teneffus/engine';
import type { Dealer } from '../modes/mode';

/** Is told why a command was refused, or nothing if it was carried out. */
export type Reply = (refusal?: string) => void;

export interface LogNews {
  /** The number of the first of `inputs` in the log. */
  firstNumber: number;
  inputs: Input[];
  events: LiveEvent[];
}

const ignore: Reply = () => undefined;

/** A room's game: its state, and the inputs on their way into its log. They are stepped together, not one by one. */
export class GameLog {
  state: LiveState;
  private inputCount: number;
  private readonly loggedIds: Set<string>;
  private readonly offers = new Map<string, { input: Input; replies: Reply[] }>();
  private news: LogNews;
  private ownIdCount = 0;

  constructor(
    readonly game: LiveGame,
    readonly dealer: Dealer<LiveTypes, unknown>,
    run: Pick<Run, 'setup' | 'seed' | 'inputs'>,
  ) {
    const { state, refused } = replay<LiveTypes>(game, run);
    if (refused[0]) throw new Error(`The room's log does not replay: ${refused[0].reason}`);
    this.state = state;
    this.inputCount = run.inputs.length;
    this.loggedIds = new Set(run.inputs.map(({ id }) => id));
    this.news = { firstNumber: this.inputCount, inputs: [], events: [] };
  }

  /** A device chooses its commands' ids, so they are kept apart from those of other seats and of the room itself. */
  static idOf(seat: Seat, commandId: string): string {
    return `${seat}:${commandId}`;
  }

  has(id: string): boolean {
    return this.loggedIds.has(id);
  }

  /** It is judged at the next `step`. */
  offer(input: Input, reply: Reply): void {
    if (this.has(input.id)) return reply();
    const twin = this.offers.get(input.id);
    if (twin) twin.replies.push(reply);
    else this.offers.set(input.id, { input, replies: [reply] });
  }

  /** For what the room or the dealer logs by itself. */
  offerOwn(seat: Seat, atMs: number, intent: Intent, reply = ignore): void {
    this.offer({ ...intent, id: `room-${this.inputCount}-${this.ownIdCount++}`, seat, atMs }, reply);
  }

  /** Applies what was offered, brings the game up to `nowMs`, and lets the dealer have its turn. */
  step(nowMs: number): void {
    this.applyOffers(nowMs);
    for (const intent of this.dealer.deal?.(this.state) ?? []) this.offerOwn(HOST, nowMs, intent);
    if (this.offers.size > 0) this.applyOffers(nowMs);
  }

  /** What has happened since it was last asked. */
  takeNews(): LogNews {
    const { news } = this;
    this.news = { firstNumber: this.inputCount, inputs: [], events: [] };
    return news;
  }

  private applyOffers(nowMs: number): void {
    const offers = [...this.offers.values()];
    this.offers.clear();
    this.ownIdCount = 0;
    const from = { state: this.state, inputCount: this.inputCount };
    const inputs = offers.map(({ input }) => input);
    const { state, accepted, refused, events } = advanceAll<LiveTypes>(this.game, from, nowMs, inputs);

    this.state = state;
    this.inputCount += accepted.length;
    this.news.inputs = this.news.inputs.concat(accepted);
    this.news.events = this.news.events.concat(events);
    for (const { id } of accepted) this.loggedIds.add(id);
    const reasons = new Map(refused.map(({ inputId, reason }) => [inputId, reason]));
    for (const { input, replies } of offers) for (const reply of replies) reply(reasons.get(input.id));
  }
}
