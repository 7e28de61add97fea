import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import type { ApiFailure } from '@teneffus/client';
import { LocalRun } from '@teneffus/client/run';
import { BoardApi, mayPass } from '@teneffus/client/saving';
import type { BoardPupil } from '@teneffus/contracts';
import type { CallOrder, GameTypes, RollIntent, Seat, TeamRoll } from '@teneffus/engine';

const RETRY_MS = 3000;

/** The pupils of the run on this page. They are kept only here, so they leave the browser with the page. */
@Injectable()
export class PupilNames {
  private readonly api = inject(BoardApi);
  private readonly run = inject<LocalRun<GameTypes>>(LocalRun);
  private readonly runId = computed(() => this.run.hosted()?.id);
  private readonly token = computed(() => this.run.hosted()?.hasPupils && this.run.hosted()?.token);

  /** Null until the server has answered. */
  readonly pupils = signal<BoardPupil[] | null>(null);
  readonly failure = signal<ApiFailure | null>(null);

  constructor() {
    effect((onCleanup) => {
      const [runId, token] = [this.runId(), this.token()];
      const fetching = new AbortController();
      this.pupils.set(null);
      this.failure.set(null);
      if (runId && token) void this.fetch(runId, token, fetching.signal);
      onCleanup(() => fetching.abort());
    });
  }

  at(seat: Seat | null | undefined): BoardPupil | null {
    return this.pupils()?.find((pupil) => pupil.seat === seat) ?? null;
  }

  /** Marks as absent whoever has a seat and no longer a name, so that the game never calls her. */
  excuseTheGone(roll: () => readonly TeamRoll[] | null, order: () => CallOrder | undefined): void {
    effect(() => {
      const absent = roll()?.flatMap((team) => team.absent);
      if (!absent || !this.pupils()) return;
      const gone = order()
        ?.flat()
        .find((seat) => !this.at(seat) && !absent.includes(seat));
      if (gone === undefined) return;
      const intent: RollIntent = { type: 'absent', by: gone };
      untracked(() => this.run.send(intent));
    });
  }

  private async fetch(runId: string, token: string, signal: AbortSignal): Promise<void> {
    const reply = await this.api.pupils(runId, token);
    if (signal.aborted) return;
    if (reply.ok) this.pupils.set(reply.body.pupils);
    else this.failure.set(reply.failure);
    if (!reply.ok && mayPass(reply.failure))
      setTimeout(() => signal.aborted || void this.fetch(runId, token, signal), RETRY_MS);
  }
}
