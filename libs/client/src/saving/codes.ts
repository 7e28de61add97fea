import { inject, Injectable } from '@angular/core';
import type { OpenedGame } from '@teneffus/contracts';
import { BoardApi } from './board-api';
import type { HostedRun } from './hosted-run';
import type { Reply } from './open-api';
import { Outbox } from './outbox';
import { PracticeSets } from './practice-sets';
import { SavedRuns } from './saved-runs';

@Injectable({ providedIn: 'root' })
export class Codes {
  private readonly api = inject(BoardApi);
  private readonly outbox = inject(Outbox);
  private readonly savedRuns = inject(SavedRuns);
  private readonly practiceSets = inject(PracticeSets);

  /** A game becomes this board's run in progress, and a set becomes the chosen one. Gives the game's id, or `set`. */
  async open(code: string): Promise<Reply<string>> {
    const reply = await this.api.enter(code);
    if (!reply.ok) return reply;
    const opened = reply.body;
    if (opened.kind === 'set') this.practiceSets.choose(opened.set);
    else this.host(opened.game);
    return { ok: true, body: opened.kind === 'set' ? 'set' : opened.game.run.game };
  }

  private host(game: OpenedGame): void {
    const onServer: HostedRun = { ...game, kind: game.token === null ? 'archived' : 'prepared' };
    const hosted = onServer.kind === 'prepared' ? furthest(onServer, this.outbox.withdraw(onServer.id)) : onServer;
    this.savedRuns.save(hosted);
    if (hosted.kind === 'prepared') this.outbox.send(hosted);
  }
}

/** This board may hold moves that it made while the network was gone. */
function furthest(onServer: HostedRun, unsent: HostedRun | undefined): HostedRun {
  const continues = unsent && onServer.run.inputs.every(({ id }, place) => unsent.run.inputs[place]?.id === id);
  return continues ? { ...onServer, run: unsent.run, clockMs: Math.max(onServer.clockMs, unsent.clockMs) } : onServer;
}
