import { Injectable, signal } from '@angular/core';
import { readStored, writeStored } from '@teneffus/client';
import type { Level, Mode } from '@teneffus/games/match3';

const KEY = 'candy-progress';
const FORMAT = 1;

export interface Best {
  stars: number;
  score: number;
}

/** By `mode:levelId`. */
type Bests = Partial<Record<string, Best>>;

/** Keeps each entry that is whole, so damage to one costs no other. */
function readBests(): Bests {
  const { format, bests } = (readStored(KEY) ?? {}) as {
    format?: unknown;
    bests?: Record<string, Partial<Best> | null> | null;
  };
  const entries = format === FORMAT ? Object.entries(bests ?? {}) : [];
  return Object.fromEntries(
    entries.filter(([, best]) => [1, 2, 3].includes(best?.stars ?? 0) && Number.isInteger(best?.score)),
  ) as Bests;
}

/** The levels won in this browser. Where storage is blocked, they last as long as the page. */
@Injectable({ providedIn: 'root' })
export class Progress {
  private readonly bests = signal(readBests());

  bestOf(mode: Mode, { id }: Level): Best | undefined {
    return this.bests()[`${mode}:${id}`];
  }

  record(mode: Mode, { id }: Level, won: Best): void {
    // Another tab may have won levels since.
    const bests = { ...this.bests(), ...readBests() };
    const { stars = 0, score = 0 } = bests[`${mode}:${id}`] ?? {};
    bests[`${mode}:${id}`] = { stars: Math.max(stars, won.stars), score: Math.max(score, won.score) };
    this.bests.set(bests);
    writeStored(KEY, { format: FORMAT, bests });
  }
}
