import { Injectable } from '@nestjs/common';
import type { CandyBoard, CandyBoardQuery, CandyTickets, Entry, RankCandy } from '@teneffus/contracts';
import { Leaderboards } from '../leaderboards/leaderboards.service';
import { boardOf, LevelPacks } from './level-packs';
import { Tickets } from './tickets';

@Injectable()
export class CandyService {
  constructor(
    private readonly packs: LevelPacks,
    private readonly tickets: Tickets,
    private readonly leaderboards: Leaderboards,
  ) {}

  issueTickets(): CandyTickets {
    return this.tickets.issue('candy', {});
  }

  rank(request: RankCandy, network: string): Promise<Entry> {
    const ticket = this.tickets.read('candy', request.ticket);
    return this.leaderboards.rankOnce({ id: ticket.id, nickname: request.nickname, network }, async () => {
      const run = await this.tickets.replayWin(ticket, request);
      const { score, stars } = run.result;
      return { ...run, board: boardOf(run.setup.level, request.mode), score, reach: stars, isBestOnly: true };
    });
  }

  async leaderboard({ levelId, mode, version: asked, ...page }: CandyBoardQuery): Promise<CandyBoard> {
    const version = asked ?? (await this.packs.publishedVersion());
    const level = await this.packs.level(levelId, version);
    return { version, ...(await this.leaderboards.page(boardOf(level, mode), page)) };
  }
}
