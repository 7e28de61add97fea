import {
  computed,
  effect,
  inject,
  makeEnvironmentProviders,
  untracked,
  type EnvironmentProviders,
  type Signal,
} from '@angular/core';
import { provideEffects } from '@ngrx/effects';
import { provideState, Store } from '@ngrx/store';
import { canReplay, HOST, replay, type Game, type GameTypes } from '@teneffus/engine';
import { randomId, randomSeed } from '../random-id';
import type { HostedRun } from '../saving/hosted-run';
import { Outbox, type SaveStatus } from '../saving/outbox';
import { SavedRuns } from '../saving/saved-runs';
import { BoardActions, GamePageActions, wallTime } from './run.actions';
import { createRunEffects } from './run.effects';
import { createRunFeature, type RunFeature } from './run.feature';

/** Lets a route play `game` in this browser. Its page injects `LocalRun`. */
export function provideLocalRun<T extends GameTypes>(game: Game<T>): EnvironmentProviders {
  const feature = createRunFeature(game);
  return makeEnvironmentProviders([
    provideState(feature.name, feature.reducer),
    provideEffects(createRunEffects(feature)),
    { provide: LocalRun, useFactory: () => new LocalRun(feature) },
  ]);
}

/** A page's handle on the run in the store. */
export class LocalRun<T extends GameTypes> {
  private readonly store = inject(Store);
  private readonly savedRuns = inject(SavedRuns);
  private readonly outbox = inject(Outbox);
  private readonly game: Game<T>;

  readonly hosted: Signal<HostedRun<T> | null>;
  readonly view: Signal<T['view'] | null>;
  readonly events: Signal<T['event'][] | undefined>;
  readonly isPaused: Signal<boolean>;

  /** Null for a run that the server does not keep. */
  readonly saveStatus = computed((): SaveStatus | null => {
    const hosted = this.hosted();
    return hosted?.kind === 'prepared' ? this.outbox.statusOf(hosted.id) : null;
  });

  constructor(feature: RunFeature<T>) {
    this.game = feature.game;
    this.hosted = this.store.selectSignal(feature.selectHosted);
    this.view = this.store.selectSignal(feature.selectView);
    this.events = this.store.selectSignal(feature.selectEvents);
    this.isPaused = this.store.selectSignal(feature.selectIsPaused);

    // Playing on would only add moves that cannot be saved.
    effect(() => {
      if (this.saveStatus() === 'diverged') untracked(() => this.pause());
    });
  }

  startAsGuest(setup: T['setup'], labels: Pick<HostedRun, 'title' | 'seatNames'>, seed = randomSeed()): void {
    const run = { game: this.game.id, rulesVersion: this.game.rulesVersion, setup, seed, inputs: [] };
    this.open({ ...labels, id: randomId(), kind: 'guest', token: null, className: '', clockMs: 0, run });
    this.resume();
  }

  /** Brings back this game's run in progress, paused. One that cannot be replayed is dropped. */
  restore(): void {
    const saved = this.savedRuns.find(this.game.id);
    if (saved && this.isPlayable(saved)) this.open(saved);
    else this.savedRuns.forget(this.game.id);
  }

  send(intent: T['intent']): void {
    this.store.dispatch(BoardActions.intended({ id: randomId(), intent, ...wallTime() }));
  }

  pause(): void {
    this.store.dispatch(BoardActions.paused(wallTime()));
  }

  resume(): void {
    this.store.dispatch(BoardActions.resumed(wallTime()));
  }

  /** Takes the run off the screen. It stays saved, for `restore`. */
  suspend(): void {
    this.pause();
    this.store.dispatch(GamePageActions.left());
  }

  /** Takes the run off this board. What the server still lacks of it stays in the outbox. */
  close(): void {
    this.suspend();
    this.savedRuns.forget(this.game.id);
  }

  private open(hosted: HostedRun): void {
    this.store.dispatch(GamePageActions.opened({ game: this.game.id, hosted }));
  }

  private isPlayable({ run }: HostedRun): boolean {
    try {
      if (!canReplay(this.game, run)) return false;
      const { state, refused } = replay<GameTypes>(this.game, run);
      this.game.view(state, HOST);
      return refused.length === 0;
    } catch {
      // Damaged storage can hold a setup of any shape.
      return false;
    }
  }
}
