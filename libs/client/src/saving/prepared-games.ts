import { inject, Injectable } from '@angular/core';
import { BoardApi } from './board-api';
import type { HostedRun } from './hosted-run';
import type { Reply } from './open-api';
import { Outbox } from './outbox';
import { SavedRuns } from './saved-runs';

@Injectable({ providedIn: 'root' })
export class PreparedGames {
  private readonly api = inject(BoardApi);
  private readonly outbox = inject(Outbox);
  private readonly savedRuns = inject(SavedRuns);

  /** Makes the game behind a code this board's run in progress. */
  async open(code: string): Promise<Reply<HostedRun>> {
    const reply = await this.api.open(code);
    if (!reply.ok) return reply;

    const onServer: HostedRun = { ...reply.body, kind: reply.body.token === null ? 'archived' : 'prepared' };
    const hosted = onServer.kind === 'prepared' ? furthest(onServer, this.outbox.withdraw(onServer.id)) : onServer;
    this.savedRuns.save(hosted);
    if (hosted.kind === 'prepared') this.outbox.send(hosted);
    return { ok: true, body: hosted };
  }
}

/** This board may hold moves that it made while the network was gone. */
function furthest(onServer: HostedRun, unsent: HostedRun | undefined): HostedRun {
  const continues = unsent && onServer.run.inputs.every(({ id }, place) => unsent.run.inputs[place]?.id === id);
  return continues ? { ...onServer, run: unsent.run, clockMs: Math.max(onServer.clockMs, unsent.clockMs) } : onServer;
}
