import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Move, Snapshot, StartPlay } from '@teneffus/contracts';
import type { FailureCode } from '../api-failure';
import type { Timed } from '../run/run.actions';
import type { Unsent } from './unsent';

export const PlayPageActions = createActionGroup({
  source: 'Play Page',
  events: {
    opened: props<{ source: StartPlay }>(),
    boardDrawn: props<Timed & { game: Snapshot['game'] }>(),
    playedOn: props<Timed>(),
    left: emptyProps(),
  },
});

export const PupilActions = createActionGroup({
  source: 'Pupil',
  events: {
    moved: props<Timed & { move: Move }>(),
    drafted: props<Timed & { move: Move }>(),
    paused: props<Timed>(),
    resumed: props<Timed>(),
  },
});

export const PlayApiActions = createActionGroup({
  source: 'Play API',
  events: {
    started: props<Timed & { snapshot: Snapshot; unsent: Unsent | null }>(),
    answered: props<Timed & { snapshot: Snapshot }>(),
    keptWaiting: emptyProps(),
    refused: props<{ code: FailureCode }>(),
  },
});

export const PlayClockActions = createActionGroup({
  source: 'Play Clock',
  events: { ticked: props<Timed>() },
});
