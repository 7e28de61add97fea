import { Body, Controller, Delete, Get, Post, Query, Res } from '@nestjs/common';
import {
  createInvitationSchema,
  invitationSchema,
  issuedLinkSchema,
  linkInfoSchema,
  linkTokenSchema,
  pageQuerySchema,
  pageSchema,
  redeemLinkSchema,
  sessionSchema,
} from '@teneffus/contracts';
import type {
  CreateInvitation,
  Invitation,
  IssuedLink,
  LinkInfo,
  LinkToken,
  Page,
  PageQuery,
  RedeemLink,
  Session,
} from '@teneffus/contracts';
import type { FastifyReply } from 'fastify';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { SignedIn, type Caller } from './caller';
import { LinksService } from './links.service';
import { SessionsService } from './sessions.service';

@Controller('api/v1')
export class LinksController {
  constructor(
    private readonly links: LinksService,
    private readonly sessions: SessionsService,
  ) {}

  @Post('links/inspect')
  @Route('What a one-time link is for', { access: 'anyone', gives: linkInfoSchema })
  inspect(@Body({ schema: linkTokenSchema }) { token }: LinkToken): Promise<LinkInfo> {
    return this.links.inspect(token);
  }

  @Post('links/redeem')
  @Route('Use a one-time link, and sign in', { access: 'anyone', gives: sessionSchema })
  async redeem(
    @Body({ schema: redeemLinkSchema }) redemption: RedeemLink,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Session> {
    return this.sessions.begin(await this.links.redeem(redemption), false, reply);
  }

  @Get('invitations')
  @Route('List the unused invitations', { access: 'admin', gives: pageSchema(invitationSchema) })
  invitations(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<Invitation>> {
    return this.links.invitations(query);
  }

  @Post('invitations')
  @Route('Invite a teacher', { access: 'admin', gives: issuedLinkSchema, status: 201 })
  invite(
    @SignedIn() { user }: Caller,
    @Body({ schema: createInvitationSchema }) { displayName }: CreateInvitation,
  ): Promise<IssuedLink> {
    return this.links.invite(user.id, displayName);
  }

  @Delete('invitations/:id')
  @Route('Withdraw an invitation', { access: 'admin' })
  withdraw(@SignedIn() { user }: Caller, @Id() id: string): Promise<void> {
    return this.links.withdrawInvitation(user.id, id);
  }

  @Post('users/:id/reset-link')
  @Route('Make a link that sets a new password', { access: 'admin', gives: issuedLinkSchema, status: 201 })
  resetLink(@SignedIn() { user }: Caller, @Id() id: string): Promise<IssuedLink> {
    return this.links.issueReset(user.id, id);
  }
}
