import { randomInt, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { CandyTickets, CandyWin } from '@teneffus/contracts';
import { match3Game } from '@teneffus/games/match3';
import { ApiError } from '../http/api-error';
import { replayLegal } from '../runs/run-log';
import { Signatures } from '../school/signatures';
import { LevelPacks } from './level-packs';

/** Enough for a lesson. With them in hand, a level starts at once and counts even if the network has gone. */
const TICKETS_AT_ONCE = 20;

interface Ticket {
  id: string;
  seed: number;
  rulesVersion: number;
}

/** What each kind says of its holder. The kind is signed too, so that a guest's never passes for a pupil's, nor hers for a guest's. */
interface Holders {
  candy: object;
  'pupil-candy': { pupilId: string };
}

/** Nothing is stored: a ticket carries all that replaying its run needs. */
@Injectable()
export class Tickets {
  constructor(
    private readonly packs: LevelPacks,
    private readonly signatures: Signatures,
  ) {}

  issue<Kind extends keyof Holders>(kind: Kind, holder: Holders[Kind]): CandyTickets {
    const tickets = Array.from({ length: TICKETS_AT_ONCE }, () => {
      const ticket: Ticket = { id: randomUUID(), seed: randomInt(2 ** 31), rulesVersion: match3Game.rulesVersion };
      return { seed: ticket.seed, ticket: this.signatures.sign(kind, JSON.stringify({ ...ticket, ...holder })) };
    });
    return { tickets };
  }

  read<Kind extends keyof Holders>(kind: Kind, signed: string): Ticket & Holders[Kind] {
    const text = this.signatures.read(kind, signed);
    if (text === null) throw new ApiError('ticket-invalid', 'This server did not issue the ticket for this use');
    return JSON.parse(text) as Ticket & Holders[Kind];
  }

  /** The run with its result, if the log wins the level from the ticket's seed. */
  async replayWin({ seed, rulesVersion }: Ticket, { levelId, version, inputs }: CandyWin) {
    if (rulesVersion !== match3Game.rulesVersion) throw new ApiError('run-closed', 'The run began under older rules');
    const run = { setup: { level: await this.packs.level(levelId, version) }, seed, inputs };
    const result = match3Game.result(replayLegal(match3Game, run));
    if (result.outcome !== 'won') throw new ApiError('log-unfinished', 'Only a won level counts');
    return { ...run, game: match3Game.id, rulesVersion, result };
  }
}
