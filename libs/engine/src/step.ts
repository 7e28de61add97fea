import { HOST, type Input, type Intent, type Refusal, type Step } from './game';

export const DEADLINE_PASSED = 'deadline-passed';

export interface StepRules<State, I extends Intent, Event> {
  /** A copy that `apply` may change without touching the original. */
  copy(state: State): State;
  deadline(state: State): number | null;
  /** Changes the draft and emits events, or leaves both alone and returns why it refuses. */
  apply(draft: State, input: Input<I>, emit: (event: Event) => void): string | undefined;
}

/**
 * Builds a game's `step`. It copies the state once a batch, and keeps the rules of time that all games share:
 * time never runs backwards, and a deadline is logged exactly when it falls, before anything later.
 */
export function createStep<State extends { nowMs: number }, I extends Intent, Event>(
  rules: StepRules<State, I, Event>,
): (state: State, inputs: readonly Input<I>[]) => Step<State, Event> {
  return (state, inputs) => {
    const draft = rules.copy(state);
    const events: Event[] = [];
    const refused: Refusal[] = [];
    const emit = (event: Event) => void events.push(event);

    for (const input of inputs) {
      const reason = timingFault(input, draft.nowMs, rules.deadline(draft)) ?? rules.apply(draft, input, emit);
      if (reason === undefined) draft.nowMs = input.atMs;
      else refused.push({ inputId: input.id, reason });
    }
    return { state: draft, events, refused };
  };
}

function timingFault(input: Input, nowMs: number, deadlineMs: number | null): string | undefined {
  if (!Number.isSafeInteger(input.atMs) || input.atMs < nowMs) return 'out-of-order';
  if (input.type === 'deadline')
    return input.seat === HOST && input.atMs === deadlineMs ? undefined : 'no-such-deadline';
  return deadlineMs !== null && input.atMs >= deadlineMs ? DEADLINE_PASSED : undefined;
}
