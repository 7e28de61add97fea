import { inject, Injectable, makeEnvironmentProviders, type EnvironmentProviders } from '@angular/core';
import { provideEffects } from '@ngrx/effects';
import { provideState, Store } from '@ngrx/store';
import type { Move, Snapshot, StartPlay } from '@teneffus/contracts';
import { wallTime } from '../run/run.actions';
import { PlayPageActions, PupilActions } from './remote.actions';
import { remoteEffects } from './remote.effects';
import { remoteFeature } from './remote.feature';

/** Lets a route play the signed-in pupil's runs, which the server keeps. Its page injects `RemoteRun`. */
export function provideRemoteRun(): EnvironmentProviders {
  return makeEnvironmentProviders([provideState(remoteFeature), provideEffects(remoteEffects), RemoteRun]);
}

/** A page's handle on the run in the store. */
@Injectable()
export class RemoteRun {
  private readonly store = inject(Store);

  readonly snapshot = this.store.selectSignal(remoteFeature.selectSnapshot);
  readonly clockMs = this.store.selectSignal(remoteFeature.selectClockMs);
  readonly isPaused = this.store.selectSignal(remoteFeature.selectIsPaused);
  readonly draft = this.store.selectSignal(remoteFeature.selectDraft);
  readonly isSlow = this.store.selectSignal(remoteFeature.selectIsSlow);
  /** The goal has just been reached. The game waits for `playOn`. */
  readonly isCelebrating = this.store.selectSignal(remoteFeature.selectIsCelebrating);
  readonly failure = this.store.selectSignal(remoteFeature.selectFailure);

  /** Resumes her unfinished run of this source, or starts the next one. */
  open(source: StartPlay): void {
    this.store.dispatch(PlayPageActions.opened({ source }));
  }

  /** A game's page says so once it is on the screen. */
  drawn(game: Snapshot['game']): void {
    this.store.dispatch(PlayPageActions.boardDrawn({ game, ...wallTime() }));
  }

  /** Ignored while a turn is under way. */
  send(move: Move): void {
    this.store.dispatch(PupilActions.moved({ move, ...wallTime() }));
  }

  /** Holds a move back, in place of the last such, until she sends one or the deadline comes. */
  hold(move: Move): void {
    this.store.dispatch(PupilActions.drafted({ move, ...wallTime() }));
  }

  pause(): void {
    this.store.dispatch(PupilActions.paused(wallTime()));
  }

  resume(): void {
    this.store.dispatch(PupilActions.resumed(wallTime()));
  }

  playOn(): void {
    this.store.dispatch(PlayPageActions.playedOn(wallTime()));
  }

  /** Takes the run off the screen. A turn under way is left to the outbox. */
  close(): void {
    this.pause();
    this.store.dispatch(PlayPageActions.left());
  }
}
