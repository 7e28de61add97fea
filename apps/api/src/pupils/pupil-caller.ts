import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { IsNull, MoreThan, type EntityManager } from 'typeorm';
import { ClassRow, PupilRow } from '../classes/class.entities';
import { ApiError } from '../http/api-error';
import { hashToken } from '../tokens';
import { PupilSessionRow } from './sign-in.entities';

/** The pupil who sent a request. */
export interface PupilCaller {
  pupil: PupilRow;
  schoolClass: ClassRow;
  session: PupilSessionRow;
}

export const pupilCallers = new WeakMap<FastifyRequest, PupilCaller>();

/** The `PupilCaller` that the guard let in. */
export const AsPupil = createParamDecorator((_: unknown, context) =>
  pupilCallers.get(context.switchToHttp().getRequest<FastifyRequest>()),
);

export const bearerOf = ({ headers }: FastifyRequest) => headers.authorization?.replace(/^bearer +/i, '') ?? '';

/** By a bearer token and not a cookie, so that a tab which the last child left open never speaks as the next one. */
export async function identifyPupil(manager: EntityManager, request: FastifyRequest): Promise<PupilCaller> {
  const token = bearerOf(request);
  const session =
    token &&
    (await manager.findOneBy(PupilSessionRow, { tokenHash: hashToken(token), expiresAt: MoreThan(new Date()) }));
  const pupil = session && (await manager.findOneBy(PupilRow, { id: session.pupilId, leftAt: IsNull() }));
  const schoolClass = pupil && (await manager.findOneBy(ClassRow, { id: pupil.classId, archivedAt: IsNull() }));
  if (!schoolClass) throw new ApiError('not-signed-in', "Send a signed-in pupil's bearer token");
  return { pupil, schoolClass, session };
}
