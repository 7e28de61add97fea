import { InjectionToken } from '@angular/core';
import type { OneFile } from '@teneffus/contracts';

/** What a game in one file carries, or null in the player. With it, a page offers nothing that needs a server. */
export const ONE_FILE = new InjectionToken<OneFile | null>('one file', { factory: () => null });
