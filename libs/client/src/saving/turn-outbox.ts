import { DOCUMENT, inject, Injectable } from '@angular/core';
import type { LateTurn } from '@teneffus/contracts';
import { firstValueFrom, fromEvent, merge, timer, type Observable } from 'rxjs';
import { readStored, removeStored, storedKeys, writeStored } from '../browser-storage';
import { mayPass, OpenApi } from './open-api';

const PREFIX = 'turn.';
const RETRY_MS = 2000;

const keyOf = (runId: string, step: number | '' = '') => `${PREFIX}${runId}.${step}`;

/**
 * Keeps a pupil's turn until the server has it. A kept turn goes by its receipt, and the answer to it is empty. So it
 * is delivered whoever is signed in by then, and shows them nothing.
 */
@Injectable({ providedIn: 'root' })
export class TurnOutbox {
  private readonly api = inject(OpenApi);
  private readonly window = inject(DOCUMENT).defaultView ?? window;
  /** Those that storage refused, which last as long as the page. */
  private readonly unstored = new Map<string, LateTurn>();
  private isDelivering = false;

  keep(runId: string, step: number, turn: LateTurn): void {
    if (!writeStored(keyOf(runId, step), turn)) this.unstored.set(keyOf(runId, step), turn);
  }

  forget(runId: string, step: number): void {
    this.remove(keyOf(runId, step));
  }

  holds(runId: string): boolean {
    return this.keys().some((key) => key.startsWith(keyOf(runId)));
  }

  /** Delivers what is kept, however long the network is gone. */
  async resume(): Promise<void> {
    if (this.isDelivering) return;
    this.isDelivering = true;
    await this.tryAll();
    while (this.keys().length > 0) {
      await firstValueFrom(this.nextChance());
      await this.tryAll();
    }
    this.isDelivering = false;
  }

  /** One attempt at each. */
  async tryAll(): Promise<void> {
    await Promise.all(
      this.keys().map(async (key) => {
        const reply = await this.api.post('pupil/late-turns', this.unstored.get(key) ?? readStored(key) ?? {});
        if (reply.ok || !mayPass(reply.failure)) this.remove(key);
      }),
    );
  }

  /** Emits when a request that did not get through is worth another try. */
  nextChance(): Observable<unknown> {
    return merge(timer(RETRY_MS), fromEvent(this.window, 'online'));
  }

  private keys(): string[] {
    return [...this.unstored.keys(), ...storedKeys(PREFIX)];
  }

  private remove(key: string): void {
    this.unstored.delete(key);
    removeStored(key);
  }
}
