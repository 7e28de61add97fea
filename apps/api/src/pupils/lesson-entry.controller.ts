import { Body, Controller, Get, Post, Query, Req, Res } from '@nestjs/common';
import { lessonKeySchema, lessonNamesSchema, openGameSchema } from '@teneffus/contracts';
import { pupilTokenSchema, replacesSchema, takeNameSchema } from '@teneffus/contracts';
import type { LessonKey, LessonNames, OpenGame, PupilToken, Replaces, TakeName } from '@teneffus/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Route } from '../http/route';
import { LessonEntryService } from './lesson-entry.service';

@Controller('api/v1/lesson')
export class LessonEntryController {
  constructor(private readonly entry: LessonEntryService) {}

  @Post('enter')
  @Route("Exchange a lab lesson's code for its key", { access: 'anyone', gives: lessonKeySchema })
  enter(
    @Body({ schema: openGameSchema }) { code }: OpenGame,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<LessonKey> {
    return this.entry.enter(code, reply);
  }

  @Get('names')
  @Route('List the names to choose from in a lab lesson', { access: 'lesson', gives: lessonNamesSchema })
  names(@Req() request: FastifyRequest, @Query({ schema: replacesSchema }) query: Replaces): Promise<LessonNames> {
    return this.entry.names(request, query);
  }

  @Post('session')
  @Route('Sign a pupil in for the lab lesson, under a free name', { access: 'lesson', gives: pupilTokenSchema })
  takeName(
    @Body({ schema: takeNameSchema }) choice: TakeName,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PupilToken> {
    return this.entry.takeName(choice, reply);
  }
}
