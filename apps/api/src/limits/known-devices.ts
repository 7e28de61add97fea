import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { cookieOptions } from '../http/cookies';
import { Signatures } from '../school/signatures';
import { Settings } from '../settings/settings';

const REMEMBERED_SECONDS = 365 * 24 * 3600;

type Purpose = 'sign-in' | 'board' | 'pupil' | 'browser';

/**
 * A browser that once got a password or a code right carries a signed note of it. Its failures are then counted apart,
 * so a pupil who guesses from the school's one address cannot shut out a teacher's laptop or a classroom's board.
 */
@Injectable()
export class KnownDevices {
  constructor(
    private readonly signatures: Signatures,
    private readonly settings: Settings,
  ) {}

  remember(reply: FastifyReply, purpose: Purpose, subject: string): void {
    reply.setCookie(`teneffus-${purpose}`, this.signatures.sign(purpose, subject), {
      ...cookieOptions(reply.request, this.settings),
      maxAge: REMEMBERED_SECONDS,
    });
  }

  /** The subject that this browser was last remembered with. */
  recall(request: FastifyRequest, purpose: Purpose): string | null {
    return this.signatures.read(purpose, request.cookies[`teneffus-${purpose}`] ?? '');
  }
}
