import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import {
  drawnTeamsSchema,
  drawTeamsSchema,
  gameDetailSchema,
  gameQuerySchema,
  gameSummarySchema,
  pageQuerySchema,
  pageSchema,
  prepareGameSchema,
} from '@teneffus/contracts';
import type {
  DrawnTeams,
  DrawTeams,
  GameDetail,
  GameQuery,
  GameSummary,
  Page,
  PageQuery,
  PrepareGame,
} from '@teneffus/contracts';
import * as z from 'zod';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { GamesService } from './games.service';

@Controller('api/v1')
export class GamesController {
  constructor(private readonly games: GamesService) {}

  @Get('games')
  @Route('List my games, newest first', { gives: pageSchema(gameSummarySchema) })
  list(@SignedIn() { user }: Caller, @Query({ schema: gameQuerySchema }) query: GameQuery): Promise<Page<GameSummary>> {
    return this.games.list(user.id, query);
  }

  @Post('games')
  @Route('Prepare a game: draw its questions and its code', { gives: gameDetailSchema, status: 201 })
  prepare(
    @SignedIn() { user }: Caller,
    @Body({ schema: prepareGameSchema }) request: PrepareGame,
  ): Promise<GameDetail> {
    return this.games.prepare(user.id, request);
  }

  @Post('games/teams')
  @Route('Draw fair teams from those of my class who are present. Nothing is stored', { gives: drawnTeamsSchema })
  drawTeams(@SignedIn() { user }: Caller, @Body({ schema: drawTeamsSchema }) request: DrawTeams): Promise<DrawnTeams> {
    return this.games.drawTeams(user.id, request);
  }

  @Get('games/:id')
  @Route('Read my game, with its answer key and its result', { gives: gameDetailSchema })
  read(@SignedIn() { user }: Caller, @Id() id: string): Promise<GameDetail> {
    return this.games.read(user.id, id);
  }

  @Post('games/:id/code')
  @Route('Give my game a new code. The old one, and the boards that used it, stop working', { gives: gameDetailSchema })
  renewCode(@SignedIn() { user }: Caller, @Id() id: string): Promise<GameDetail> {
    return this.games.renewCode(user.id, id);
  }

  @Delete('games/:id')
  @Route('Delete my game, its result and its pupils’ answers')
  delete(@SignedIn() { user }: Caller, @Id() id: string): Promise<void> {
    return this.games.delete(user.id, id);
  }

  @Get('class-names')
  @Route('List the classes in my games, latest first', { gives: pageSchema(z.string()) })
  classNames(
    @SignedIn() { user }: Caller,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<string>> {
    return this.games.classNames(user.id, query);
  }
}
