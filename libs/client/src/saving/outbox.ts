import { DOCUMENT, inject, Injectable, signal } from '@angular/core';
import { firstValueFrom, fromEvent, merge, timer } from 'rxjs';
import { readStored, removeStored, storedKeys, writeStored } from '../browser-storage';
import { BoardApi } from './board-api';
import { fromStored, toStored, type HostedRun } from './hosted-run';
import { mayPass } from './open-api';

/**
 * `waiting`: the server cannot be reached, and sending goes on. `diverged`: another board has played on.
 * `refused`: the game was deleted or given a new code.
 */
export type SaveStatus = 'sending' | 'saved' | 'waiting' | 'diverged' | 'refused';

const RETRY_MS = 3000;

/** Brings the logs of prepared runs to the server, however long the network is gone. */
@Injectable({ providedIn: 'root' })
export class Outbox {
  private readonly api = inject(BoardApi);
  private readonly window = inject(DOCUMENT).defaultView ?? window;
  private readonly unsent = new Map<string, HostedRun>();
  private readonly sentCounts = new Map<string, number>();
  private readonly sending = new Set<string>();
  private readonly statuses = signal<Partial<Record<string, SaveStatus>>>({});

  /** Sends what an earlier visit could not. */
  resume(): void {
    for (const key of storedKeys('outbox.')) {
      const hosted = fromStored(readStored(key));
      if (hosted) this.send(hosted);
    }
  }

  send(hosted: HostedRun): void {
    this.unsent.set(hosted.id, hosted);
    writeStored(`outbox.${hosted.id}`, toStored(hosted));
    if (!this.sending.has(hosted.id)) void this.deliver(hosted.id);
  }

  statusOf(runId: string): SaveStatus {
    return this.statuses()[runId] ?? 'sending';
  }

  /** Hands back what is still unsent, and starts the run's sending afresh. */
  withdraw(runId: string): HostedRun | undefined {
    const hosted = this.unsent.get(runId);
    this.remove(runId);
    this.sentCounts.delete(runId);
    this.report(runId, 'sending');
    return hosted;
  }

  /** One request at a time for each run, always with its latest log. */
  private async deliver(runId: string): Promise<void> {
    this.sending.add(runId);
    for (let hosted = this.unsent.get(runId); hosted; hosted = this.unsent.get(runId)) {
      const status = await this.post(hosted);
      const isLatest = this.unsent.get(runId) === hosted;
      if (isLatest || status === 'waiting') this.report(runId, status);

      if (status === 'waiting') await firstValueFrom(merge(timer(RETRY_MS), fromEvent(this.window, 'online')));
      // A refused log is kept: entering the game's new code on this board still rescues it.
      else if (isLatest && status === 'refused') break;
      else if (isLatest) this.remove(runId);
    }
    this.sending.delete(runId);
  }

  private async post({ id, token, run, clockMs }: HostedRun): Promise<SaveStatus> {
    const from = this.sentCounts.get(id) ?? 0;
    const reply = await this.api.append(id, token ?? '', { from, inputs: run.inputs.slice(from), clockMs });
    if (reply.ok) {
      this.sentCounts.set(id, run.inputs.length);
      return 'saved';
    }
    // Next time the whole log goes, in case the server came back from an older copy of its data.
    this.sentCounts.delete(id);
    if (mayPass(reply.failure)) return 'waiting';
    return reply.failure.code === 'log-diverged' ? 'diverged' : 'refused';
  }

  private remove(runId: string): void {
    this.unsent.delete(runId);
    removeStored(`outbox.${runId}`);
  }

  private report(runId: string, status: SaveStatus): void {
    this.statuses.update((statuses) => ({ ...statuses, [runId]: status }));
  }
}
