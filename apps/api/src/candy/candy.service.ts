import { randomInt, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { CandyBoard, CandyBoardQuery, CandyTickets, Entry, RankCandy } from '@teneffus/contracts';
import { match3Game } from '@teneffus/games/match3';
import { ApiError } from '../http/api-error';
import { Leaderboards, type RankedRun } from '../leaderboards/leaderboards.service';
import { replayLegal } from '../runs/run-log';
import { Signatures } from '../school/signatures';
import { boardOf, LevelPacks } from './level-packs';

/** Enough for a lesson. With them in hand, a level starts at once and is ranked even if the network has gone. */
const TICKETS_AT_ONCE = 20;

interface Ticket {
  id: string;
  seed: number;
  rulesVersion: number;
}

@Injectable()
export class CandyService {
  constructor(
    private readonly packs: LevelPacks,
    private readonly signatures: Signatures,
    private readonly leaderboards: Leaderboards,
  ) {}

  /** Stores nothing: a ticket carries all that ranking its run needs. */
  issueTickets(): CandyTickets {
    const tickets = Array.from({ length: TICKETS_AT_ONCE }, () => {
      const ticket: Ticket = { id: randomUUID(), seed: randomInt(2 ** 31), rulesVersion: match3Game.rulesVersion };
      return { seed: ticket.seed, ticket: this.signatures.sign('candy', JSON.stringify(ticket)) };
    });
    return { tickets };
  }

  rank(request: RankCandy, network: string): Promise<Entry> {
    const text = this.signatures.read('candy', request.ticket);
    if (text === null) throw new ApiError('ticket-invalid', 'This server did not issue the ticket');
    const ticket = JSON.parse(text) as Ticket;
    const sender = { id: ticket.id, nickname: request.nickname, network };
    return this.leaderboards.rankOnce(sender, () => this.verify(ticket, request));
  }

  async leaderboard({ levelId, mode, version: asked, ...page }: CandyBoardQuery): Promise<CandyBoard> {
    const version = asked ?? (await this.packs.publishedVersion());
    const level = await this.packs.level(levelId, version);
    return { version, ...(await this.leaderboards.page(boardOf(level, mode), page)) };
  }

  private async verify(
    { seed, rulesVersion }: Ticket,
    { levelId, version, mode, inputs }: RankCandy,
  ): Promise<RankedRun> {
    if (rulesVersion !== match3Game.rulesVersion) throw new ApiError('run-closed', 'The run began under older rules');
    const level = await this.packs.level(levelId, version);
    const run = { setup: { level }, seed, inputs };
    const result = match3Game.result(replayLegal(match3Game, run));
    if (result.outcome !== 'won') throw new ApiError('log-unfinished', 'Only a won level is ranked');

    const ranking = { board: boardOf(level, mode), score: result.score, reach: result.stars, isBestOnly: true };
    return { ...run, ...ranking, game: match3Game.id, rulesVersion, result };
  }
}
