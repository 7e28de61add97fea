import { DestroyRef, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import { LiveRoom, type RoomEntry } from '@teneffus/client/live';
import { forgetHostKey, hostKeyFor, keepHostKey } from './host-keys';

/** Opens the room that the address names, as `#PIN.KEY`, or as `#PIN` on a device that has had the key. */
@Injectable()
export class HostEntry {
  private readonly live = inject(LiveRoom);
  private readonly router = inject(Router);
  private readonly route = inject(ActivatedRoute);
  private readonly entry = signal<RoomEntry | null>(null);

  /** Null when this device has no key to the room. */
  readonly current = this.entry.asReadonly();

  constructor() {
    this.route.fragment.pipe(takeUntilDestroyed()).subscribe((fragment) => this.follow(fragment ?? ''));
    inject(DestroyRef).onDestroy(() => this.live.close());
    effect(() => {
      // The room is told anew for each entry, so it alone is watched.
      const [role, entry] = [this.live.room()?.role, untracked(this.entry)];
      if (entry && role === 'board') keepHostKey(entry.pin, entry.key, { isBoard: true });
    });
    effect(() => {
      const entry = this.entry();
      if (entry && this.live.dismissal() === 'gone' && hostKeyFor(entry.pin) === entry.key) forgetHostKey(entry.pin);
    });
  }

  connect(): void {
    const entry = this.entry();
    if (entry) this.live.open(entry);
    else this.live.close();
  }

  private follow(fragment: string): void {
    const [, pin = '', givenKey] = /^(\d+)(?:\.(.+))?$/.exec(fragment) ?? [];
    if (givenKey) {
      keepHostKey(pin, givenKey);
      void this.router.navigate([], { relativeTo: this.route, fragment: pin, replaceUrl: true });
    } else if (pin === this.entry()?.pin) {
      return;
    }
    const key = givenKey ?? hostKeyFor(pin);
    this.entry.set(key === null ? null : { pin, key });
    this.connect();
  }
}
