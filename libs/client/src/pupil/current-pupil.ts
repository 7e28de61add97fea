import { computed, effect, inject, Injectable, linkedSignal } from '@angular/core';
import type { PupilSession } from '@teneffus/contracts';
import { HeldToken } from './held-token';
import { PupilApi } from './pupil-api';

/** In a lesson the teacher may free her name or end it at any moment. Otherwise only a setting or her card changes. */
const CHECK_EVERY_MS = { lesson: 3000, card: 60_000 };

/** Who is signed in. Her name is only ever in memory. */
@Injectable({ providedIn: 'root' })
export class CurrentPupil {
  private readonly api = inject(PupilApi);
  private readonly token = inject(HeldToken);
  private readonly handle = computed(() => this.token.current()?.handle);
  private readonly loaded = linkedSignal<string | undefined, PupilSession | null>({
    source: this.handle,
    computation: () => null,
    equal: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });

  /** Known at once, with no request. */
  readonly isSignedIn = computed(() => this.handle() !== undefined);
  /** Null for a guest, and until `load` is done, which under `/me` it is. */
  readonly session = this.loaded.asReadonly();

  constructor() {
    effect((onCleanup) => {
      const held = this.token.current();
      if (!held) return;
      const timer = setInterval(() => void this.refresh(), CHECK_EVERY_MS[held.isInLesson ? 'lesson' : 'card']);
      onCleanup(() => clearInterval(timer));
    });
  }

  /** Null for a guest, and when the server cannot be reached. */
  async load(): Promise<PupilSession | null> {
    if (!this.session()) await this.refresh();
    return this.session();
  }

  /** For her own device, after the tab closes too. False when the server cannot be reached. */
  async staySignedIn(): Promise<boolean> {
    const { ok } = await this.api.post('pupil/session/keep', {});
    if (ok) this.token.holdAfterClosing();
    return ok;
  }

  /** It does not wait for the server, so it works with the network gone. */
  signOut(): void {
    void this.api.delete('pupil/session');
    this.token.leave('signedOut');
  }

  private async refresh(): Promise<void> {
    const reply = await this.api.get<PupilSession>('pupil/session');
    if (reply.ok) this.loaded.set(reply.body);
  }
}
