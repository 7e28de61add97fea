import { signal } from '@angular/core';
import type { Match3Event, Match3View } from '@teneffus/games/match3';
import { after, afterWrongSwap, atRest, sceneOf, shows, type Scene } from './scene';
import { durationOf } from './timing';

type Goal = Pick<Match3View, 'board' | 'tally'>;

const NOTHING: Scene = { width: 1, pieces: [], tally: { score: 0, collected: [], jelly: [] }, nextId: 0 };

/** Shows a move's events one by one. The engine has finished the move already, so nobody need wait for this. */
export class Playback {
  readonly scene = signal(NOTHING);
  readonly isBusy = signal(false);
  private queue: Match3Event[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private goal?: Goal;

  /** `onShown` is called as each event begins, with the scene before it, and not for those that are skipped. */
  constructor(private readonly onShown: (event: Match3Event, before: Scene) => void) {}

  /** `events` lead from the last view to this one. */
  play(view: Goal, events: readonly Match3Event[]): void {
    this.skip();
    const canFollow = this.goal !== undefined && events.length > 0;
    this.goal = view;
    this.queue = [...events];
    if (canFollow) this.next();
    else this.jumpTo(view);
  }

  /** As `play`, for the rest of a move whose beginning may still be on the screen. */
  playOn(view: Goal, events: readonly Match3Event[]): void {
    if (!this.isBusy()) return this.play(view, events);
    this.goal = view;
    this.queue.push(...events);
  }

  /** Goes straight to the end of the move. */
  skip(): void {
    if (!this.isBusy()) return;
    this.scene.set(atRest(this.queue.reduce(after, this.scene())));
    this.queue = [];
    this.next();
  }

  slideBack(from: number, to: number): void {
    this.scene.update((scene) => afterWrongSwap(scene, from, to));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private next(): void {
    this.stop();
    const event = this.queue.shift();
    this.isBusy.set(event !== undefined);
    if (event) {
      this.onShown(event, this.scene());
      this.scene.update((scene) => after(scene, event));
      this.timer = setTimeout(() => this.next(), durationOf(event));
    } else if (this.goal && !shows(this.scene(), this.goal)) {
      // Two moves within one frame reach the board as one view, with only the second's events.
      this.jumpTo(this.goal);
    }
  }

  private jumpTo(view: Goal): void {
    this.queue = [];
    this.scene.update(({ nextId }) => sceneOf(view, nextId));
  }
}
