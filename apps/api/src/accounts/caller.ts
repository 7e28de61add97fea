import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { SessionRow } from './session.entity';
import type { UserRow } from './user.entity';

/** Who sent a request. */
export interface Caller {
  user: UserRow;
  session: SessionRow;
}

export const callers = new WeakMap<FastifyRequest, Caller>();

/** The `Caller` that the guard let in. */
export const SignedIn = createParamDecorator((_: unknown, context) =>
  callers.get(context.switchToHttp().getRequest<FastifyRequest>()),
);
