import { DestroyRef, effect, inject, Injectable, signal } from '@angular/core';
import { randomId } from '@teneffus/client';
import { LiveRoom, type RoomEntry } from '@teneffus/client/live';
import type { PlayerCommand } from '@teneffus/contracts';
import { hostKeyFor } from '../host/host-keys';
import { findSeat, forgetSeat, keepSeat } from './kept-seats';

export type JoinAs = Extract<PlayerCommand, { type: 'join' }>['as'];

const newSecret = () => randomId() + randomId();

/** Decides whose seat this tab sits in. Only a reload gives one back unasked, because computers are shared. */
@Injectable()
export class Seating {
  private readonly room = inject(LiveRoom);
  private entry: Required<RoomEntry> | null = null;

  private readonly hers = signal(false);
  private readonly hosted = signal<string | null>(null);

  /** While it is false, a seat that the room gives this device may be another child's. */
  readonly isHers = this.hers.asReadonly();
  /** The room's PIN, while a device that has hosted it has yet to choose between the board and a seat. */
  readonly hostedPin = this.hosted.asReadonly();

  constructor() {
    effect(() => {
      if (this.room.dismissal() === 'gone' && this.entry) forgetSeat(this.entry.pin, this.entry.key);
    });
    inject(DestroyRef).onDestroy(() => this.room.close());
  }

  isIn(pin: string): boolean {
    return this.entry?.pin === pin;
  }

  /**
   * A link has a key, and a reload has none. Gives null when this device does not know the room, and otherwise
   * whether the key is stored, so that the address can do without it.
   */
  enter(pin: string, linkKey?: string): { isKeyKept: boolean } | null {
    const ofTab = findSeat(pin, linkKey, 'tab');
    const ofBrowser = findSeat(pin, linkKey ?? ofTab?.key, 'browser');
    const key = linkKey ?? (ofTab ?? ofBrowser)?.key;
    if (key === undefined) return null;

    const isHers = linkKey === undefined && ofTab?.isHers === true;
    this.entry = { pin, key, secret: ofTab?.secret ?? ofBrowser?.secret ?? newSecret() };
    this.hers.set(isHers);
    this.hosted.set(!ofTab?.secret && hostKeyFor(pin) ? pin : null);
    if (this.hosted()) this.room.close();
    else this.connect();
    return { isKeyKept: keepSeat({ pin, key, secret: ofTab?.secret, isHers }, 'tab') };
  }

  /** Also after a dismissal, and for a host who wants to play. */
  connect(): void {
    this.hosted.set(null);
    if (this.entry) this.room.open(this.entry);
  }

  /** The secret is stored first, so a reload before the answer still finds the seat. */
  join(as: JoinAs): void {
    this.claim();
    this.room.send({ type: 'join', as });
  }

  claim(): void {
    if (!this.entry) return;
    keepSeat(this.entry, 'browser');
    keepSeat({ ...this.entry, isHers: true }, 'tab');
    this.hers.set(true);
  }

  /** Has her asked whether the seat is hers. */
  doubt(): void {
    this.hers.set(false);
  }

  /** Goes to the door as somebody new. The browser keeps the last seat until she takes another, so a wrong tap loses nothing. */
  startAfresh(): void {
    if (!this.entry) return;
    const { pin, key } = this.entry;
    keepSeat({ pin, key }, 'tab');
    this.entry = { pin, key, secret: newSecret() };
    this.hers.set(false);
    this.connect();
  }
}
