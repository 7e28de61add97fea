import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { ERROR_STATUS, type ErrorBody, type ErrorCode } from '@teneffus/contracts';
import type { FastifyReply } from 'fastify';
import { causeOf } from '../command-failure';
import { isDiskFull, isOutage } from '../database/outage';
import { ApiError } from './api-error';
import { inTurkish, isTurkish } from './turkish-route';

const FRAMEWORK_CODES: Partial<Record<number, ErrorCode>> = {
  403: 'not-found',
  404: 'not-found',
  413: 'too-large',
  415: 'unsupported-media-type',
};

/** Gives every failure, whoever raised it, the same shape. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    sendError(error, host.switchToHttp().getResponse<FastifyReply>());
  }
}

export function sendError(error: unknown, reply: FastifyReply): void {
  const body = bodyFor(error, reply.request.routeOptions.bodyLimit);
  // Not the whole error: a failed query carries its parameters, which may be a password's hash or a pupil's name.
  if (body.code === 'internal-error') reply.log.error({ stack: stackOf(error) }, 'Unexpected failure');
  if (body.code === 'database-unavailable') reply.log.warn({ cause: causeOf(error) }, 'The database is away');
  if (body.code === 'disk-full') reply.log.error({ cause: causeOf(error) }, 'The disk is full');
  if (body.retryAfterSeconds) reply.header('retry-after', body.retryAfterSeconds);
  const { status, ...sent } = isTurkish(reply.request) ? inTurkish(body) : { status: ERROR_STATUS[body.code], ...body };
  void reply.status(status).type('application/json').send(sent);
}

function bodyFor(error: unknown, bodyLimit: number): ErrorBody {
  if (error instanceof ApiError) return error.body;
  const status = statusOf(error);
  if (status === 413) return { code: 'too-large', message: `The body is over ${bodyLimit / 2 ** 20} MB` };
  if (status < 500)
    return { code: FRAMEWORK_CODES[status] ?? 'invalid-request', message: causeOf(error).slice(0, 200) };
  if (isDiskFull(error)) return { code: 'disk-full', message: "The server's disk is full" };
  if (isOutage(error)) return { code: 'database-unavailable', message: 'The database does not answer' };
  return { code: 'internal-error', message: "Something went wrong. The server's log has the cause" };
}

function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  const hasStatus = typeof error === 'object' && error !== null && 'statusCode' in error;
  return hasStatus && typeof error.statusCode === 'number' ? error.statusCode : 500;
}

function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || causeOf(error);
}
