import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { CSRF_HEADER } from '@teneffus/contracts';
import type { FastifyRequest } from 'fastify';
import { DataSource } from 'typeorm';
import { ApiError } from '../http/api-error';
import { ACCESS_KEY, DEFAULT_ACCESS, type Access } from '../http/route';
import { identifyPupil, pupilCallers } from '../pupils/pupil-caller';
import { sameToken } from '../tokens';
import { callers } from './caller';
import { OperatorKey } from './operator-key';
import { SessionsService } from './sessions.service';

/** Runs before every route. Whether the caller may touch a particular record is for its service to say. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly sessions: SessionsService,
    private readonly dataSource: DataSource,
    private readonly operatorKey: OperatorKey,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS_KEY, context.getHandler()) ?? DEFAULT_ACCESS;
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    if (access === 'anyone') return true;
    if (access === 'board' || access === 'lesson') {
      if (!request.headers.authorization) throw new ApiError('not-signed-in', `Send the ${access}'s bearer token`);
      return true;
    }
    if (access === 'operator') {
      if (this.operatorKey.isIn(request)) return true;
      throw new ApiError('not-signed-in', 'Only a command on the server may ask for this');
    }
    if (access === 'pupil') {
      pupilCallers.set(request, await identifyPupil(this.dataSource.manager, request));
      return true;
    }

    const caller = await this.sessions.identify(request);
    const changes = request.method !== 'GET' && request.method !== 'HEAD';
    if (changes && !sameToken(String(request.headers[CSRF_HEADER]), caller.session.csrfToken)) {
      throw new ApiError('csrf-refused', `Send the session's csrfToken in the ${CSRF_HEADER} header`);
    }
    if (access === 'admin' && caller.user.role !== 'admin')
      throw new ApiError('forbidden', 'Only an admin may do this');
    callers.set(request, caller);
    return true;
  }
}
