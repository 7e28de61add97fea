import { DOCUMENT, inject, Injectable, signal } from '@angular/core';
import type { Entry } from '@teneffus/contracts';
import { firstValueFrom, fromEvent, merge, timer } from 'rxjs';
import type { FailureCode } from '../api-failure';
import { readStored, removeStored, storedKeys, writeStored } from '../browser-storage';
import { mayPass, OpenApi } from './open-api';

const PREFIX = 'score.';
const RETRY_MS = 15_000;

export type Ranking =
  { status: 'sending' | 'waiting' } | { status: 'ranked'; entry: Entry } | { status: 'refused'; code: FailureCode };

/** Brings finished runs to their leaderboards, however long the network is gone. The server counts each once. */
@Injectable({ providedIn: 'root' })
export class ScoreOutbox {
  private readonly api = inject(OpenApi);
  private readonly window = inject(DOCUMENT).defaultView ?? window;
  private readonly rankings = signal<Partial<Record<string, Ranking>>>({});

  /** Sends what an earlier visit could not. */
  resume(): void {
    for (const key of storedKeys(PREFIX)) {
      const { path, body } = (readStored(key) ?? {}) as { path?: unknown; body?: unknown };
      if (typeof path === 'string') void this.send(key.slice(PREFIX.length), path, body);
    }
  }

  rankingOf(runId: string): Ranking | undefined {
    return this.rankings()[runId];
  }

  async send(runId: string, path: string, body: unknown): Promise<void> {
    const report = (ranking: Ranking) => this.rankings.update((rankings) => ({ ...rankings, [runId]: ranking }));
    writeStored(PREFIX + runId, { path, body });
    report({ status: 'sending' });

    let reply = await this.api.post<Entry>(path, body);
    while (!reply.ok && mayPass(reply.failure)) {
      report({ status: 'waiting' });
      await firstValueFrom(merge(timer(RETRY_MS), fromEvent(this.window, 'online')));
      reply = await this.api.post<Entry>(path, body);
    }
    removeStored(PREFIX + runId);
    report(reply.ok ? { status: 'ranked', entry: reply.body } : { status: 'refused', code: reply.failure.code });
  }
}
