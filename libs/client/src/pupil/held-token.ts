import { DOCUMENT, inject, Injectable, InjectionToken, signal } from '@angular/core';
import type { PupilToken } from '@teneffus/contracts';
import { readStored, removeStored, storedKeys, writeStored, type Lifetime } from '../browser-storage';
import { SITE_ROOT } from '../site-root';
import { LATEST_HANDLE, PUPIL_PREFIX, readPupilToken, type StoredToken } from '../stored-token';

/** Why she is back at `/join`. */
export type Farewell = 'signedOut' | 'lessonOver' | 'expired' | 'elsewhere';

/** Loads a page of the player afresh, which drops all that is in memory. */
export const LOAD_PAGE = new InjectionToken<(path: string) => void>('load page', {
  factory: () => {
    const [{ location }, root] = [inject(DOCUMENT), inject(SITE_ROOT)];
    return (path) => location.replace(root + path);
  },
});

function wipe(...lifetimes: Lifetime[]): void {
  for (const lifetime of lifetimes) for (const key of storedKeys(PUPIL_PREFIX, lifetime)) removeStored(key, lifetime);
}

/** What this browser holds of a signed-in pupil. One pupil is signed in at a time, whatever the number of tabs. */
@Injectable({ providedIn: 'root' })
export class HeldToken {
  private readonly loadPage = inject(LOAD_PAGE);
  private readonly held = signal(readPupilToken());
  /** False where storage is blocked. The session then lasts as long as the page. */
  private isStored = true;

  readonly current = this.held.asReadonly();

  constructor() {
    if (this.held()?.lifetime !== 'tab') wipe('tab');
    // `pageshow` is for a page that the Back button brings out of the browser's cache.
    for (const event of ['storage', 'pageshow']) {
      inject(DOCUMENT).defaultView?.addEventListener(event, () => this.leaveIfReplaced());
    }
  }

  /** The session that a new sign-in on this browser ends. It outlives the tab that held its token. */
  formerHandle(): string | undefined {
    const handle = this.held()?.handle ?? readStored(LATEST_HANDLE);
    return typeof handle === 'string' ? handle : undefined;
  }

  /** For this tab alone. */
  hold({ token, handle }: PupilToken, { isInLesson }: Pick<StoredToken, 'isInLesson'>): void {
    wipe('tab', 'browser');
    this.isStored = writeStored(LATEST_HANDLE, handle);
    this.store({ token, handle, isInLesson, lifetime: 'tab' });
  }

  /** For her own device. */
  holdAfterClosing(): void {
    const held = this.held();
    if (!held) return;
    wipe('tab');
    this.store({ ...held, lifetime: 'browser' });
  }

  /** Wipes what is hers, tells the other tabs, and goes to `/join`. */
  leave(why: Farewell): void {
    const held = this.held();
    if (!held) return;
    this.held.set(null);
    wipe('tab');
    if (readStored(LATEST_HANDLE) === held.handle) {
      wipe('browser');
      removeStored(LATEST_HANDLE);
    }
    this.loadPage(`join?why=${why}`);
  }

  /** The caller checks the shape. */
  recall(key: string): unknown {
    const held = this.held();
    return held && readStored(PUPIL_PREFIX + key, held.lifetime);
  }

  /** Kept exactly as long as her token. */
  remember(key: string, value: unknown): void {
    const held = this.held();
    if (held) writeStored(PUPIL_PREFIX + key, value, held.lifetime);
  }

  private store(held: StoredToken): void {
    this.held.set(held);
    this.remember('token', held);
  }

  private leaveIfReplaced(): void {
    const latest = readStored(LATEST_HANDLE);
    if (this.isStored && latest !== this.held()?.handle) this.leave(latest === null ? 'signedOut' : 'elsewhere');
  }
}
