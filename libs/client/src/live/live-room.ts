import {
  computed,
  inject,
  Injectable,
  makeEnvironmentProviders,
  type EnvironmentProviders,
  type Signal,
} from '@angular/core';
import { Actions, ofType, provideEffects } from '@ngrx/effects';
import { provideState, Store } from '@ngrx/store';
import type { Command } from '@teneffus/contracts';
import { mergeMap, type Observable } from 'rxjs';
import { randomId } from '../random-id';
import type { RoomEntry } from './live-state';
import { RoomPageActions, RoomSocketActions } from './live.actions';
import { liveEffects } from './live.effects';
import { liveFeature } from './live.feature';
import { findUnsentMoves } from './unsent-moves';

type WithoutId<Each> = Each extends unknown ? Omit<Each, 'id'> : never;
export type UnnumberedCommand = WithoutId<Command>;

/** Lets a route take part in a live room. Its page and the mode's screens inject `LiveRoom`. */
export function provideLiveRoom(): EnvironmentProviders {
  return makeEnvironmentProviders([provideState(liveFeature), provideEffects(liveEffects), LiveRoom]);
}

/** A page's handle on the room in the store. A mode's screen names its own types: `inject<LiveRoom<V, E, M>>(LiveRoom)`. */
@Injectable()
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- `Move` narrows what a screen may send.
export class LiveRoom<View = object, Event = { type: string }, Move = unknown> {
  private readonly store = inject(Store);

  readonly link = this.store.selectSignal(liveFeature.selectLink);
  /** After one, the device stays away until `open` is called again. What it was last told stays. */
  readonly dismissal = this.store.selectSignal(liveFeature.selectDismissal);
  readonly room = this.store.selectSignal(liveFeature.selectRoom);
  readonly door = this.store.selectSignal(liveFeature.selectDoor);
  readonly me = this.store.selectSignal(liveFeature.selectMe);
  readonly invitation = this.store.selectSignal(liveFeature.selectInvitation);
  readonly controls = this.store.selectSignal(liveFeature.selectControls);
  /** By seat. Only the host is told. */
  readonly players = this.store.selectSignal(liveFeature.selectPlayers);
  readonly view = this.store.selectSignal(liveFeature.selectView) as Signal<View | null>;
  /** The server's run time, about ten times a second. */
  readonly clockMs = this.store.selectSignal(liveFeature.selectClockMs);
  readonly isPaused = this.store.selectSignal(liveFeature.selectIsPaused);
  /** On a pupil's device. One who needs large text may not be able to read the board, so she always gets it. */
  readonly showsQuestion = computed(() => [this.room()?.showsQuestion, this.me()?.largeText].includes(true));
  /** Not acknowledged yet, oldest first. They are sent again after a reconnection, a reload or a pause. */
  readonly pending: Signal<readonly Command[]> = this.store.selectSignal(liveFeature.selectPending);
  /** The latest to leave `pending`, whether it was taken or refused. */
  readonly lastSettled = this.store.selectSignal(liveFeature.selectLastSettled);
  /** Until the next command is given. */
  readonly lastRefusal = this.store.selectSignal(liveFeature.selectLastRefusal);

  /** The signals already hold the update that brought an event. */
  readonly events$: Observable<Event> = inject<Actions>(Actions).pipe(
    ofType(RoomSocketActions.updated),
    mergeMap(({ update }) => (update.events ?? []) as Event[]),
  );

  open(entry: RoomEntry): void {
    this.store.dispatch(RoomPageActions.opened({ entry, unsent: findUnsentMoves(entry) }));
  }

  close(): void {
    this.store.dispatch(RoomPageActions.left());
  }

  send(command: UnnumberedCommand): void {
    this.store.dispatch(RoomPageActions.commanded({ command: { ...command, id: randomId() } }));
  }

  move(move: Move): void {
    this.send({ type: 'move', move });
  }
}
