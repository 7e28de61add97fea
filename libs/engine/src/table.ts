import { HOST, type Game, type GameTypes, type Input, type Seat, type Viewer } from './game';
import { advance } from './run';

/** A host for tests and bots: it holds one run, and its time passes only when told to. */
export class Table<T extends GameTypes> {
  state: T['state'];
  nowMs = 0;
  readonly inputs: Input<T['intent']>[] = [];
  readonly events: T['event'][] = [];

  constructor(
    private readonly game: Game<T>,
    readonly setup: T['setup'],
    readonly seed: number,
  ) {
    this.state = game.start(setup, seed);
  }

  wait(ms: number): void {
    this.nowMs += ms;
    this.advance();
  }

  /** Returns the reason if the game refuses. */
  send(intent: T['intent'], seat: Seat = HOST): string | undefined {
    return this.advance({ ...intent, id: `input-${this.inputs.length}`, seat, atMs: this.nowMs });
  }

  view(viewer: Viewer = 'board'): T['view'] {
    return this.game.view(this.state, viewer);
  }

  result(): T['result'] {
    return this.game.result(this.state);
  }

  private advance(input?: Input<T['intent']>): string | undefined {
    const step = advance(this.game, { state: this.state, inputCount: this.inputs.length }, this.nowMs, input);
    this.state = step.state;
    this.inputs.push(...step.accepted);
    this.events.push(...step.events);
    return step.refused[0]?.reason;
  }
}
