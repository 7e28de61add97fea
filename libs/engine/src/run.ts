import { HOST, type Game, type GameTypes, type Input, type Step } from './game';
import { DEADLINE_PASSED } from './step';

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
 * Applies `inputs`, which are in order of time, and brings the game up to `nowMs`. Each deadline on the way is logged
 * at its own time, so a host that slept reaches the same state as one that did not.
 */
export function advanceAll<T extends GameTypes>(
  game: Game<T>,
  from: { state: T['state']; inputCount: number },
  nowMs: number,
  inputs: readonly Input<T['intent']>[],
): Advance<T> {
  const total: Advance<T> = { state: from.state, events: [], refused: [], accepted: [] };

  /** Gives back those that must wait for a deadline. */
  const apply = (batch: readonly Input<T['intent']>[]) => {
    const step = game.step(total.state, batch);
    const reasons = new Map(step.refused.map(({ inputId, reason }) => [inputId, reason]));
    const accepted = batch.filter(({ id }) => !reasons.has(id));
    if (accepted.length > 0) total.state = step.state;
    total.events = total.events.concat(step.events);
    total.accepted = total.accepted.concat(accepted);
    total.refused = total.refused.concat(step.refused.filter(({ reason }) => reason !== DEADLINE_PASSED));
    return batch.filter(({ id }) => reasons.get(id) === DEADLINE_PASSED);
  };

  for (let waiting = inputs; ;) {
    if (waiting.length > 0) waiting = apply(waiting);
    const atMs = game.deadline(total.state);
    if (atMs === null || atMs > (waiting[0]?.atMs ?? nowMs)) return total;
    // The id follows from the log, so two hosts that pass the same deadline log the same input.
    const logged = total.accepted.length;
    apply([{ id: `deadline-${from.inputCount + logged}`, seat: HOST, atMs, type: 'deadline' }]);
    if (total.accepted.length === logged) {
      total.refused.push(...waiting.map(({ id }) => ({ inputId: id, reason: DEADLINE_PASSED })));
      return total;
    }
  }
}

/** Brings a game up to `nowMs`, then applies `input` if there is one. A deadline that it sets is left for later. */
export function advance<T extends GameTypes>(
  game: Game<T>,
  from: { state: T['state']; inputCount: number },
  nowMs: number,
  input?: Input<T['intent']>,
): Advance<T> {
  const total = advanceAll(game, from, nowMs, []);
  if (!input) return total;
  const { state, events, refused } = game.step(total.state, [input]);
  if (refused.length > 0) return { ...total, refused: [...total.refused, ...refused] };
  return { ...total, state, events: [...total.events, ...events], accepted: [...total.accepted, input] };
}
