import { Body, Controller, Get, Ip, Post, Query } from '@nestjs/common';
import {
  battleBoardQuerySchema,
  battleBoardSchema,
  battleInfoSchema,
  beginBattleSchema,
  enemyTableSchema,
  entrySchema,
  issuedBattleSchema,
  rankBattleSchema,
} from '@teneffus/contracts';
import type {
  BattleBoard,
  BattleBoardQuery,
  BattleInfo,
  BeginBattle,
  Entry,
  IssuedBattle,
  RankBattle,
} from '@teneffus/contracts';
import type { EnemyTable } from '@teneffus/games/combat';
import { Route } from '../http/route';
import { networkOf } from '../limits/network-of';
import { BattleService } from './battle.service';

@Controller('api/v1/battle')
export class BattleController {
  constructor(private readonly battle: BattleService) {}

  @Get()
  @Route('The published enemy table, in outline', { access: 'anyone', gives: battleInfoSchema })
  describe(): Promise<BattleInfo> {
    return this.battle.describe();
  }

  @Get('enemies')
  @Route('The whole published enemy table, for a game in one file', { gives: enemyTableSchema })
  enemies(): Promise<EnemyTable> {
    return this.battle.enemies();
  }

  @Post('runs')
  @Route("Draw a campaign's seed and enemies", { access: 'anyone', gives: issuedBattleSchema })
  begin(@Body({ schema: beginBattleSchema }) { grade }: BeginBattle): Promise<IssuedBattle> {
    return this.battle.begin(grade);
  }

  @Post('scores')
  @Route('Rank a finished run by its log. Safe to repeat', { access: 'anyone', gives: entrySchema })
  rank(@Body({ schema: rankBattleSchema }) run: RankBattle, @Ip() address: string): Promise<Entry> {
    return this.battle.rank(run, networkOf(address));
  }

  @Get('leaderboard')
  @Route("A grade's best runs on one version of the table", { access: 'anyone', gives: battleBoardSchema })
  leaderboard(@Query({ schema: battleBoardQuerySchema }) query: BattleBoardQuery): Promise<BattleBoard> {
    return this.battle.leaderboard(query);
  }
}
