import { Body, Controller, Delete, Get, Post } from '@nestjs/common';
import { cardSignInSchema, pupilSessionSchema, pupilTokenSchema } from '@teneffus/contracts';
import type { CardSignIn, PupilSession, PupilToken } from '@teneffus/contracts';
import { Route } from '../http/route';
import { AsPupil, type PupilCaller } from './pupil-caller';
import { PupilSessionsService } from './pupil-sessions.service';

@Controller('api/v1/pupil/session')
export class PupilSessionController {
  constructor(private readonly sessions: PupilSessionsService) {}

  @Post()
  @Route('Sign a pupil in with her card', { access: 'anyone', gives: pupilTokenSchema })
  signIn(@Body({ schema: cardSignInSchema }) card: CardSignIn): Promise<PupilToken> {
    return this.sessions.signIn(card);
  }

  @Get()
  @Route('Which pupil is signed in', { access: 'pupil', gives: pupilSessionSchema })
  current(@AsPupil() { pupil, schoolClass, session }: PupilCaller): PupilSession {
    const { id, firstName, lastName, settings } = pupil;
    return { id, firstName, lastName, settings, className: schoolClass.name, isInLesson: session.lessonId !== null };
  }

  @Delete()
  @Route('Sign a pupil out', { access: 'pupil' })
  signOut(@AsPupil() { session }: PupilCaller): Promise<void> {
    return this.sessions.signOut(session);
  }
}
