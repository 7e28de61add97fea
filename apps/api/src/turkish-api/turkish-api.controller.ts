import { randomInt } from 'node:crypto';
import { Body, Controller, Get, Ip, Param, Post } from '@nestjs/common';
import {
  postedSchema,
  postScoreSchema,
  turkishBoardSchema,
  turkishCandySchema,
  turkishHealthSchema,
  turkishLayoutSchema,
  turkishLeaderboardSchema,
  turkishLevelSchema,
} from '@teneffus/contracts';
import type {
  Posted,
  PostScore,
  TurkishBoard,
  TurkishCandy,
  TurkishHealth,
  TurkishLayout,
  TurkishLeaderboard,
  TurkishLevel,
} from '@teneffus/contracts';
import { LevelPacks } from '../candy/level-packs';
import { TurkishRoute } from '../http/turkish-route';
import { networkOf } from '../limits/network-of';
import { PostedScores } from './posted-scores';
import { CANDIES, dealtBoardOf, layoutOf, outlineOf } from './turkish-shapes';

/** Text that is no number becomes an id that no level has. */
const LevelId = () => Param('id', { transform: (id: unknown) => (/^\d+$/.test(String(id)) ? Number(id) : 0) });

@Controller('api')
export class TurkishApiController {
  constructor(
    private readonly packs: LevelPacks,
    private readonly scores: PostedScores,
  ) {}

  @Get('saglik')
  @TurkishRoute('Whether the candy game is up', turkishHealthSchema)
  async health(): Promise<TurkishHealth> {
    return { durum: 'ok', oyun: 'Teneffüs', bolumSayisi: (await this.packs.published()).levels.length };
  }

  @Get('sekerler')
  @TurkishRoute('The six candies', turkishCandySchema.array())
  candies(): TurkishCandy[] {
    return CANDIES;
  }

  @Get('levels')
  @TurkishRoute('The published levels', turkishLevelSchema.array())
  async levels(): Promise<TurkishLevel[]> {
    return (await this.packs.published()).levels.map(outlineOf);
  }

  @Get('levels/:id')
  @TurkishRoute('A level with its layout', turkishLayoutSchema)
  async level(@LevelId() id: number): Promise<TurkishLayout> {
    return layoutOf(await this.packs.level(id));
  }

  @Get('levels/:id/board')
  @TurkishRoute('A newly dealt board', turkishBoardSchema)
  async board(@LevelId() id: number): Promise<TurkishBoard> {
    return dealtBoardOf(await this.packs.level(id), randomInt(2 ** 31));
  }

  @Get('leaderboard/:id')
  @TurkishRoute("A level's best ten, replayed or not", turkishLeaderboardSchema)
  async leaderboard(@LevelId() levelId: number): Promise<TurkishLeaderboard> {
    return { levelId, kayitlar: await this.scores.best(levelId) };
  }

  @Post('leaderboard')
  @TurkishRoute('Store a score that comes with no moves. The apps never show it', postedSchema, 201)
  async post(@Body({ schema: postScoreSchema }) score: PostScore, @Ip() address: string): Promise<Posted> {
    await this.scores.add(score, networkOf(address));
    return { basarili: true, kayitlar: await this.scores.best(score.levelId) };
  }
}
