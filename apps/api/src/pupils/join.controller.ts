import { Body, Controller, Post, Res } from '@nestjs/common';
import { joinedCodeSchema, openGameSchema, type JoinedCode, type OpenGame } from '@teneffus/contracts';
import type { FastifyReply } from 'fastify';
import { Route } from '../http/route';
import { JoinService } from './join.service';

@Controller('api/v1/join')
export class JoinController {
  constructor(private readonly join: JoinService) {}

  @Post()
  @Route("Exchange a live room's PIN, or a lab lesson's code, for its key", {
    access: 'anyone',
    gives: joinedCodeSchema,
  })
  enter(
    @Body({ schema: openGameSchema }) { code }: OpenGame,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<JoinedCode> {
    return this.join.enter(code, reply);
  }
}
