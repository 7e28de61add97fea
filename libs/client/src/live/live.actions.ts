import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Command, Dismissal, Update } from '@teneffus/contracts';
import type { RoomEntry } from './live-state';

export const RoomPageActions = createActionGroup({
  source: 'Room Page',
  events: {
    opened: props<{ entry: RoomEntry; unsent: Command[] }>(),
    commanded: props<{ command: Command }>(),
    left: emptyProps(),
  },
});

export const RoomSocketActions = createActionGroup({
  source: 'Room Socket',
  events: {
    updated: props<{ update: Update; deviceMs: number }>(),
    gaveUp: props<{ id: string; reason: 'expired' | 'invalid' }>(),
    lost: emptyProps(),
    woke: emptyProps(),
    dismissed: props<{ dismissal: Dismissal }>(),
  },
});

export const RoomClockActions = createActionGroup({
  source: 'Room Clock',
  events: { ticked: props<{ deviceMs: number }>() },
});
