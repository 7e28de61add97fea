import { computed, DestroyRef, inject, Injectable, signal } from '@angular/core';
import { LiveRoom } from '@teneffus/client/live';
import type { Controls } from '@teneffus/engine';
import { MODE_TRAITS } from './mode-traits';

export type SheetName = 'invitation' | 'players' | 'end';
type Offer = Controls['offers'][number];

/** The room answers faster than a finger lifts, so the second half of a double tap would meet a new cue. */
const SETTLE_MS = 600;

/** What the host can do now. Her buttons and her keys both go through it. */
@Injectable()
export class Hosting {
  private readonly live = inject(LiveRoom);
  private readonly isSettling = signal(false);
  private settling?: ReturnType<typeof setTimeout>;

  readonly sheet = signal<SheetName | null>(null);
  readonly stage = computed(() => this.live.room()?.stage);
  readonly traits = computed(() => {
    const room = this.live.room();
    return room ? MODE_TRAITS[room.mode] : null;
  });
  /** In the order of their coming. */
  readonly players = computed(() => this.live.players().filter(({ status }) => status !== 'removed'));
  readonly onlineCount = computed(() => this.players().filter(({ status }) => status === 'online').length);

  /** Whether a command would be saved. */
  readonly isInTouch = computed(() => this.live.link() !== 'offline' && this.live.room()?.pause !== 'database');
  private readonly isFree = computed(() => this.isInTouch() && !this.live.isPaused() && !this.isSettling());
  readonly canStart = computed(() => this.isFree() && this.stage() === 'lobby' && this.players().length > 0);

  constructor() {
    inject(DestroyRef).onDestroy(() => clearTimeout(this.settling));
  }

  can(offer: Offer): boolean {
    return this.isFree() && this.stage() === 'playing' && (this.live.controls()?.offers.includes(offer) ?? false);
  }

  start(): void {
    if (!this.canStart()) return;
    this.live.send({ type: 'start' });
    this.settle();
  }

  goOn(type: 'next' | 'skip'): void {
    const controls = this.live.controls();
    if (!controls || !this.can(type)) return;
    this.live.send({ type, cue: controls.cue });
    this.settle();
  }

  addTime(): void {
    const [controls, traits] = [this.live.controls(), this.traits()];
    if (!controls || !traits || !this.can('add-time')) return;
    this.live.send({ type: 'add-time', cue: controls.cue, ms: traits.extraSeconds * 1000 });
  }

  togglePause(): void {
    if (!this.isInTouch()) return;
    if (this.live.isPaused()) this.live.send({ type: 'resume' });
    else if (this.stage() === 'playing') this.live.send({ type: 'pause' });
  }

  toggleAdvancingAlone(): void {
    if (this.isInTouch()) this.live.send({ type: 'advance-alone', isOn: !this.live.room()?.advancesAlone });
  }

  end(): void {
    this.live.send({ type: 'end' });
    this.sheet.set(null);
  }

  openSheet(name: SheetName): void {
    if (this.stage() !== 'over') this.sheet.set(name);
  }

  private settle(): void {
    this.isSettling.set(true);
    this.settling = setTimeout(() => this.isSettling.set(false), SETTLE_MS);
  }
}
