import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Intent } from '@teneffus/engine';
import type { HostedRun } from '../saving/hosted-run';

/** Reducers are pure, so each action brings the time at which it happened. */
export interface Timed {
  wallMs: number;
}

/** It never jumps when the machine's date is corrected, and it counts on while a tab is throttled. */
export function wallTime(): Timed {
  return { wallMs: Math.floor(performance.now()) };
}

export const GamePageActions = createActionGroup({
  source: 'Game Page',
  events: {
    opened: props<{ game: string; hosted: HostedRun }>(),
    left: emptyProps(),
  },
});

export const BoardActions = createActionGroup({
  source: 'Board',
  events: {
    intended: props<Timed & { id: string; intent: Intent }>(),
    paused: props<Timed>(),
    resumed: props<Timed>(),
  },
});

export const ClockActions = createActionGroup({
  source: 'Clock',
  events: { ticked: props<Timed>() },
});
