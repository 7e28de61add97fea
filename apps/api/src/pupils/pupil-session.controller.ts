import { Body, Controller, Delete, Get, Post, Res } from '@nestjs/common';
import { cardSignInSchema, pupilSessionSchema, pupilTokenSchema } from '@teneffus/contracts';
import type { CardSignIn, PupilSession, PupilToken } from '@teneffus/contracts';
import type { FastifyReply } from 'fastify';
import { Route } from '../http/route';
import { AsPupil, type PupilCaller } from './pupil-caller';
import { PupilSessionsService } from './pupil-sessions.service';

@Controller('api/v1/pupil/session')
export class PupilSessionController {
  constructor(private readonly sessions: PupilSessionsService) {}

  @Post()
  @Route('Sign a pupil in with her card', { access: 'anyone', gives: pupilTokenSchema })
  signIn(
    @Body({ schema: cardSignInSchema }) card: CardSignIn,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PupilToken> {
    return this.sessions.signIn(card, reply);
  }

  @Get()
  @Route('Which pupil is signed in', { access: 'pupil', gives: pupilSessionSchema })
  current(@AsPupil() { pupil, schoolClass, session }: PupilCaller): PupilSession {
    const { id, firstName, lastName, settings } = pupil;
    return { id, firstName, lastName, settings, className: schoolClass.name, isInLesson: session.lessonId !== null };
  }

  @Post('keep')
  @Route("Make a card's session last, on her own device", { access: 'pupil' })
  keep(@AsPupil() { session }: PupilCaller): Promise<void> {
    return this.sessions.keep(session);
  }

  @Delete()
  @Route('Sign a pupil out', { access: 'pupil' })
  signOut(@AsPupil() { session }: PupilCaller): Promise<void> {
    return this.sessions.signOut(session);
  }
}
