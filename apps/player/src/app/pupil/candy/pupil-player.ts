import { computed, inject, Injectable, signal } from '@angular/core';
import { HeldToken, PupilApi } from '@teneffus/client/pupil';
import { ScoreOutbox } from '@teneffus/client/saving';
import type { CandyBests, Page, PupilAssignment } from '@teneffus/contracts';
import type { Level, Mode } from '@teneffus/games/match3';
import { betterOf, type Best, type CandyPlayer, type Win } from '../../candy/candy-player';
import { Tickets } from '../../candy/tickets';
import { Polled } from '../polled';

const REFRESH_MS = 20_000;

/** Her levels are on the server. A page provides this, so that her tickets go when she does. */
@Injectable()
export class PupilPlayer implements CandyPlayer {
  private readonly api = inject(PupilApi);
  private readonly token = inject(HeldToken);
  private readonly outbox = inject(ScoreOutbox);
  private readonly stored = new Polled<CandyBests>('pupil/candy', REFRESH_MS);
  private readonly wonHere = signal<Win[]>([]);
  /** With those that are still on their way, so that the next level opens with the network gone. */
  private readonly wins = computed(() => [
    ...(this.stored.value()?.bests ?? []),
    ...this.wonHere()
      .filter(({ runId }) => this.outbox.rankingOf(runId)?.status !== 'refused')
      .map(({ log: { mode, levelId }, earned }) => ({ mode, levelId, ...earned })),
  ]);

  readonly isGuest = false;
  readonly tickets = new Tickets(() => this.api.post('pupil/candy/tickets', {}));
  readonly work = new Polled<Page<PupilAssignment>>('pupil/assignments', REFRESH_MS);

  async load(): Promise<boolean> {
    return (await Promise.all([this.stored.load(), this.tickets.refill()])).every(Boolean);
  }

  bestOf(mode: Mode, { id }: Level): Best | undefined {
    return this.wins()
      .filter((win) => win.mode === mode && win.levelId === id)
      .reduce<Best | undefined>(betterOf, undefined);
  }

  record(win: Win): void {
    if (this.wonHere().some(({ runId }) => runId === win.runId)) return;
    this.wonHere.update((wins) => [...wins, win]);
    void this.outbox.send(win.runId, 'pupil/candy/wins', win.log).then(() => this.work.refresh());
  }

  recall(key: string): unknown {
    return this.token.recall(key);
  }

  remember(key: string, value: unknown): void {
    this.token.remember(key, value);
  }
}
