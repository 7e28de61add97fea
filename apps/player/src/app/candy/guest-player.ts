import { inject, Injectable, signal } from '@angular/core';
import { readStored, writeStored } from '@teneffus/client';
import { OpenApi } from '@teneffus/client/saving';
import type { Level, Mode } from '@teneffus/games/match3';
import { betterOf, type Best, type CandyPlayer, type Win } from './candy-player';
import { Tickets } from './tickets';

const KEY = 'candy-progress';
const FORMAT = 1;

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

/** Her levels are those won in this browser. Where storage is blocked, they last as long as the page. */
@Injectable({ providedIn: 'root' })
export class GuestPlayer implements CandyPlayer {
  private readonly api = inject(OpenApi);
  private readonly bests = signal(readBests());

  readonly isGuest = true;
  readonly tickets = new Tickets(() => this.api.post('candy/tickets', {}));
  readonly recall = readStored;
  readonly remember = writeStored;

  /** With no tickets she plays unranked. */
  async load(): Promise<boolean> {
    await this.tickets.refill();
    return true;
  }

  bestOf(mode: Mode, { id }: Level): Best | undefined {
    return this.bests()[`${mode}:${id}`];
  }

  record({ log: { mode, levelId }, earned }: Win): void {
    // Another tab may have won levels since.
    const bests = { ...this.bests(), ...readBests() };
    bests[`${mode}:${levelId}`] = betterOf(bests[`${mode}:${levelId}`], earned);
    this.bests.set(bests);
    writeStored(KEY, { format: FORMAT, bests });
  }
}
