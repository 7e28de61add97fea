import { Body, Controller, Delete, Get, Post, Res } from '@nestjs/common';
import { sessionSchema, signInSchema, type Session, type SignIn } from '@teneffus/contracts';
import type { FastifyReply } from 'fastify';
import { Route } from '../http/route';
import { SignedIn, type Caller } from './caller';
import { SessionsService } from './sessions.service';

@Controller('api/v1/session')
export class SessionController {
  constructor(private readonly sessions: SessionsService) {}

  @Post()
  @Route('Sign in', { access: 'anyone', gives: sessionSchema })
  signIn(
    @Body({ schema: signInSchema }) credentials: SignIn,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Session> {
    return this.sessions.signIn(credentials, reply);
  }

  @Get()
  @Route('Who is signed in', { gives: sessionSchema })
  current(@SignedIn() caller: Caller): Promise<Session> {
    return this.sessions.describe(caller);
  }

  @Delete()
  @Route('Sign out')
  signOut(@SignedIn() caller: Caller, @Res({ passthrough: true }) reply: FastifyReply): Promise<void> {
    return this.sessions.end(caller, reply);
  }
}
