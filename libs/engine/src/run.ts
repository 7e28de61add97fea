import { HOST, type Game, type GameTypes, type Input, type Step } from './game';

/** Everything needed to rebuild a game: a seed and a log. */
export interface Run<T extends GameTypes = GameTypes> {
  game: string;
  rulesVersion: number;
  /** Frozen at the start: settings, content versions and whatever was drawn beforehand. */
  setup: T['setup'];
  seed: number;
  inputs: Input<T['intent']>[];
}

/** Only today's rules ship, so a run from other rules cannot be replayed. */
export function canReplay(game: Game, run: Pick<Run, 'game' | 'rulesVersion'>): boolean {
  return run.game === game.id && run.rulesVersion === game.rulesVersion;
}

/** A log is legal when nothing in it is refused. That shows a score can be reached, not who reached it. */
export function replay<T extends GameTypes>(
  game: Game<T>,
  { setup, seed, inputs }: Pick<Run<T>, 'setup' | 'seed' | 'inputs'>,
): Step<T['state'], T['event']> {
  return game.step(game.start(setup, seed), inputs);
}

export interface Advance<T extends GameTypes> extends Step<T['state'], T['event']> {
  /** To be appended to the log. */
  accepted: Input<T['intent']>[];
}

/**
 * Brings a game up to `nowMs`, then applies `input` if there is one. Each deadline on the way is logged at its own
 * time, so a host that slept reaches the same state as one that did not.
 */
export function advance<T extends GameTypes>(
  game: Game<T>,
  from: { state: T['state']; inputCount: number },
  nowMs: number,
  input?: Input<T['intent']>,
): Advance<T> {
  const total: Advance<T> = { state: from.state, events: [], refused: [], accepted: [] };

  const apply = (next: Input<T['intent']>): boolean => {
    const step = game.step(total.state, [next]);
    total.refused.push(...step.refused);
    if (step.refused.length > 0) return false;
    total.state = step.state;
    total.events.push(...step.events);
    total.accepted.push(next);
    return true;
  };

  for (let atMs = game.deadline(total.state); atMs !== null && atMs <= nowMs; atMs = game.deadline(total.state)) {
    // The id follows from the log, so two hosts that pass the same deadline log the same input.
    const id = `deadline-${from.inputCount + total.accepted.length}`;
    if (!apply({ id, seat: HOST, atMs, type: 'deadline' })) break;
  }
  if (input) apply(input);
  return total;
}
