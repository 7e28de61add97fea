import { inject, Injectable } from '@angular/core';
import type { Snapshot, StartPlay, Turn } from '@teneffus/contracts';
import { defer, first, of, repeat, switchMap, tap, type Observable } from 'rxjs';
import { PupilApi } from '../pupil/pupil-api';
import { mayPass, type Reply } from '../saving/open-api';
import { TurnOutbox } from '../saving/turn-outbox';

type Answer = Reply<Snapshot>;

/** Each request is repeated until the server answers it, or until it is unsubscribed from. */
@Injectable({ providedIn: 'root' })
export class PlayApi {
  private readonly api = inject(PupilApi);
  private readonly outbox = inject(TurnOutbox);

  /** A turn that an earlier visit left goes first, or she would be asked its question again. */
  start(source: StartPlay): Observable<Answer> {
    return this.persist(async () => {
      await this.outbox.tryAll();
      const reply = await this.api.post<Snapshot>('pupil/runs', source);
      return reply.ok && this.outbox.holds(reply.body.runId) ? { ok: false, failure: { code: 'offline' } } : reply;
    });
  }

  /** A turn that is not acknowledged stays in the outbox: its receipt may still be good when her session is not. */
  take({ runId, receipt }: Snapshot, turn: Turn): Observable<Answer> {
    const { step, atMs, moves } = turn;
    this.outbox.keep(runId, step, { receipt, atMs, moves });
    return this.persist(() => this.api.post(`pupil/runs/${runId}/turns`, turn)).pipe(
      switchMap((reply) => (!reply.ok && reply.failure.code === 'log-diverged' ? this.current(runId) : of(reply))),
      tap((reply) => {
        if (reply.ok) this.outbox.forget(runId, step);
      }),
    );
  }

  private current(runId: string): Observable<Answer> {
    return this.persist(() => this.api.get(`pupil/runs/${runId}`));
  }

  private persist(request: () => Promise<Answer>): Observable<Answer> {
    return defer(request).pipe(
      repeat({ delay: () => this.outbox.nextChance() }),
      first((reply) => reply.ok || !mayPass(reply.failure)),
    );
  }
}
