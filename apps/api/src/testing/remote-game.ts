import type { Move, Screen, Snapshot, StartPlay } from '@teneffus/contracts';
import type { Client } from './client';

/** A pupil's device in one game. */
export class RemoteGame<Shown extends Screen = Screen> {
  /** All that the server has sent it. */
  readonly received: Snapshot<Shown>[];

  private constructor(
    private readonly client: Client,
    public now: Snapshot<Shown>,
  ) {
    this.received = [now];
  }

  static async start<Shown extends Screen>(client: Client, request: StartPlay): Promise<RemoteGame<Shown>> {
    return new RemoteGame(client, await client.call<Snapshot<Shown>>('POST', 'pupil/runs', request));
  }

  async turn(moves: Move[], atMs = this.now.clockMs + 100): Promise<Snapshot<Shown>> {
    const { runId, step } = this.now;
    this.now = await this.client.call<Snapshot<Shown>>('POST', `pupil/runs/${runId}/turns`, { step, atMs, moves });
    this.received.push(this.now);
    return this.now;
  }

  answer(given: string): Promise<Snapshot<Shown>> {
    return this.turn([{ type: 'answer', given }]);
  }

  /** Goes through whatever stands before the battle's next question. Gives its id, or null once the run is over. */
  async toNextBlow(): Promise<string | null> {
    for (let now: Snapshot = this.now; now.game === 'battle'; now = this.now) {
      const { phase } = now.view;
      if (phase.kind === 'question') return phase.question.id;
      if (phase.kind === 'over') break;
      await this.turn([{ type: 'proceed' }, { type: 'deal' }], now.deadlineMs ?? undefined);
    }
    return null;
  }
}
