import { Signer } from '@fastify/cookie';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DataSource } from 'typeorm';
import { cookieOptions } from '../http/cookies';
import { SchoolRow, THE_SCHOOL } from '../school/school.entity';
import { Settings } from '../settings/settings';

const REMEMBERED_SECONDS = 365 * 24 * 3600;

type Purpose = 'sign-in' | 'board';

/**
 * A browser that once got a password or a code right carries a signed note of it. Its failures are then counted apart,
 * so a pupil who guesses from the school's one address cannot shut out a teacher's laptop or a classroom's board.
 */
@Injectable()
export class KnownDevices implements OnModuleInit {
  private signer!: Signer;

  constructor(
    private readonly dataSource: DataSource,
    private readonly settings: Settings,
  ) {}

  async onModuleInit(): Promise<void> {
    this.signer = new Signer((await this.dataSource.manager.findOneByOrFail(SchoolRow, THE_SCHOOL)).signingKey);
  }

  remember(reply: FastifyReply, purpose: Purpose, subject: string): void {
    reply.setCookie(`teneffus-${purpose}`, this.signer.sign(`${purpose}:${subject}`), {
      ...cookieOptions(reply.request, this.settings),
      maxAge: REMEMBERED_SECONDS,
    });
  }

  /** The subject that this browser last got right. */
  recall(request: FastifyRequest, purpose: Purpose): string | null {
    const { value } = this.signer.unsign(request.cookies[`teneffus-${purpose}`] ?? '');
    return value?.startsWith(`${purpose}:`) ? value.slice(purpose.length + 1) : null;
  }
}
