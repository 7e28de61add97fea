import { inject, Injectable } from '@angular/core';
import type { OpenedCode, OpenedGame } from '@teneffus/contracts';
import { joinPath, roomPath } from '../join-path';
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

  /** A game becomes this board's run in progress, and a set the chosen one. Gives where to go: a game's id, `set`, or a lesson's or room's link. */
  async open(code: string): Promise<Reply<string>> {
    return this.follow(await this.enter(code));
  }

  /** For a code that `BoardApi.join` has just refused. Asking there again would count one typo twice. */
  async openOther(code: string): Promise<Reply<string>> {
    return this.follow(await this.api.enter(code));
  }

  private follow(reply: Reply<OpenedCode>): Reply<string> {
    if (!reply.ok) return reply;
    const opened = reply.body;
    if (opened.kind === 'lesson') return { ok: true, body: joinPath('lesson', opened.key) };
    if (opened.kind === 'room')
      return { ok: true, body: roomPath(opened.role === 'board' ? 'host' : 'room', opened.pin, opened.key) };
    if (opened.kind === 'set') this.practiceSets.choose(opened.set);
    else this.host(opened.game);
    return { ok: true, body: opened.kind === 'set' ? 'set' : opened.game.run.game };
  }

  /** Lessons and rooms have a limit of their own, so a classmate who uses up the one for games keeps nobody out. */
  private async enter(code: string): Promise<Reply<OpenedCode>> {
    const reply = await this.api.enter(code);
    if (reply.ok || reply.failure.code !== 'too-many-attempts') return reply;
    const joined = await this.api.join(code);
    return joined.ok ? joined : reply;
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
