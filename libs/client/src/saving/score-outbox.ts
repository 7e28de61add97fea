import { DOCUMENT, inject, Injectable, signal } from '@angular/core';
import type { Entry } from '@teneffus/contracts';
import { firstValueFrom, fromEvent, merge, timer } from 'rxjs';
import type { FailureCode } from '../api-failure';
import { readStored, removeStored, storedKeys, writeStored } from '../browser-storage';
import { mayPass, OpenApi } from './open-api';

const PREFIX = 'score.';
const RETRY_MS = 15_000;

export type Ranking =
  | { status: 'sending' | 'waiting' | 'stored' }
  | { status: 'ranked'; entry: Entry }
  | { status: 'refused'; code: FailureCode };

interface Parcel {
  runId: string;
  path: string;
  body: object | undefined;
}

/**
 * Brings finished runs to the server, however long the network is gone. The server counts each once. A pupil's win
 * goes by its ticket, whoever is signed in by then, and is `stored` with no entry.
 */
@Injectable({ providedIn: 'root' })
export class ScoreOutbox {
  private readonly api = inject(OpenApi);
  private readonly window = inject(DOCUMENT).defaultView ?? window;
  private readonly rankings = signal<Partial<Record<string, Ranking>>>({});
  private readonly renamable = signal<Parcel[]>([]);

  /** Runs whose nickname was refused only after a wait, when the player may have moved on. Each stays until it is sent again. */
  readonly needingNames = this.renamable.asReadonly();

  /** Sends what an earlier visit could not. */
  resume(): void {
    for (const key of storedKeys(PREFIX)) {
      const { path, body } = (readStored(key) ?? {}) as { path?: unknown; body?: object };
      if (typeof path === 'string') void this.deliver({ runId: key.slice(PREFIX.length), path, body }, true);
    }
  }

  rankingOf(runId: string): Ranking | undefined {
    return this.rankings()[runId];
  }

  send(runId: string, path: string, body: object): Promise<void> {
    return this.deliver({ runId, path, body }, false);
  }

  rename(parcel: Parcel, nickname: string): Promise<void> {
    return this.deliver({ ...parcel, body: { ...parcel.body, nickname } }, true);
  }

  private async deliver(parcel: Parcel, isLate: boolean): Promise<void> {
    const { runId, path, body } = parcel;
    const report = (ranking: Ranking) => this.rankings.update((rankings) => ({ ...rankings, [runId]: ranking }));
    writeStored(PREFIX + runId, { path, body });
    report({ status: 'sending' });

    let reply = await this.api.post<Entry | null>(path, body);
    while (!reply.ok && mayPass(reply.failure)) {
      isLate = true;
      report({ status: 'waiting' });
      await firstValueFrom(merge(timer(RETRY_MS), fromEvent(this.window, 'online')));
      reply = await this.api.post<Entry | null>(path, body);
    }
    const needsName = isLate && !reply.ok && reply.failure.code === 'nickname-refused';
    this.renamable.update((parcels) => [
      ...(needsName ? [parcel] : []),
      ...parcels.filter((each) => each.runId !== runId),
    ]);
    if (!needsName) removeStored(PREFIX + runId);
    if (!reply.ok) report({ status: 'refused', code: reply.failure.code });
    else report(reply.body ? { status: 'ranked', entry: reply.body } : { status: 'stored' });
  }
}
