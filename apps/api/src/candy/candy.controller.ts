import { Body, Controller, Get, Ip, Post, Query } from '@nestjs/common';
import {
  candyBoardQuerySchema,
  candyBoardSchema,
  candyInfoSchema,
  candyQuerySchema,
  candyTicketsSchema,
  entrySchema,
  rankCandySchema,
} from '@teneffus/contracts';
import type {
  CandyBoard,
  CandyBoardQuery,
  CandyInfo,
  CandyQuery,
  CandyTickets,
  Entry,
  RankCandy,
} from '@teneffus/contracts';
import { Route } from '../http/route';
import { networkOf } from '../limits/network-of';
import { CandyService } from './candy.service';
import { LevelPacks } from './level-packs';

@Controller('api/v1/candy')
export class CandyController {
  constructor(
    private readonly candy: CandyService,
    private readonly packs: LevelPacks,
  ) {}

  @Get()
  @Route('The published levels, in the order played', { access: 'anyone', gives: candyInfoSchema })
  levels(@Query({ schema: candyQuerySchema }) { version }: CandyQuery): Promise<CandyInfo> {
    return this.packs.published(version);
  }

  @Post('tickets')
  @Route('Draw the seeds of the next twenty runs', { access: 'anyone', gives: candyTicketsSchema })
  tickets(): CandyTickets {
    return this.candy.issueTickets();
  }

  @Post('scores')
  @Route("Rank a won level by its log, and give the player's best. Safe to repeat", {
    access: 'anyone',
    gives: entrySchema,
  })
  rank(@Body({ schema: rankCandySchema }) run: RankCandy, @Ip() address: string): Promise<Entry> {
    return this.candy.rank(run, networkOf(address));
  }

  @Get('leaderboard')
  @Route("A level's best players in one mode", { access: 'anyone', gives: candyBoardSchema })
  leaderboard(@Query({ schema: candyBoardQuerySchema }) query: CandyBoardQuery): Promise<CandyBoard> {
    return this.candy.leaderboard(query);
  }
}
