import { Body, Controller, Get, Post, Req, Res } from '@nestjs/common';
import {
  appendedSchema,
  appendInputsSchema,
  boardPupilsSchema,
  openedCodeSchema,
  openedGameSchema,
  openGameSchema,
} from '@teneffus/contracts';
import type { Appended, AppendInputs, BoardPupils, OpenedCode, OpenedGame, OpenGame } from '@teneffus/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { BoardService } from './board.service';

@Controller('api/v1/board')
export class BoardController {
  constructor(private readonly board: BoardService) {}

  @Post('open')
  @Route('Open a prepared game by its code', { access: 'anyone', gives: openedGameSchema })
  open(
    @Body({ schema: openGameSchema }) { code }: OpenGame,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<OpenedGame> {
    return this.board.open(code, reply);
  }

  @Post('enter')
  @Route('Open whatever a code stands for: a prepared game, a set to play alone, a lesson or a live room', {
    access: 'anyone',
    gives: openedCodeSchema,
  })
  enter(
    @Body({ schema: openGameSchema }) { code }: OpenGame,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<OpenedCode> {
    return this.board.enter(code, reply);
  }

  @Get('runs/:id/pupils')
  @Route('Name the pupils of a game that is not over', { access: 'board', gives: boardPupilsSchema })
  pupils(@Id() id: string, @Req() { headers }: FastifyRequest): Promise<BoardPupils> {
    return this.board.pupils(id, headers.authorization ?? '');
  }

  @Post('runs/:id/inputs')
  @Route("Add to a game's log", { access: 'board', gives: appendedSchema })
  append(
    @Id() id: string,
    @Req() { headers }: FastifyRequest,
    @Body({ schema: appendInputsSchema }) batch: AppendInputs,
  ): Promise<Appended> {
    return this.board.append(id, headers.authorization ?? '', batch);
  }
}
