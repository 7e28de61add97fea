import type { LoggerService } from '@nestjs/common';
import type { FastifyInstance } from 'fastify';
import { pino, type Logger } from 'pino';

/** Through Node's own stream: on a full disk pino's would try again without end, and the server would stand still. */
export function createLog(level: string): Logger {
  return pino({ level, timestamp: pino.stdTimeFunctions.isoTime, base: null }, process.stdout);
}

/** A line names the route and not the URL, which may hold what a teacher searched for. */
export function logRequests(fastify: FastifyInstance): void {
  fastify.addHook('onResponse', ({ method, routeOptions, ip, log }, { statusCode, elapsedTime }, done) => {
    const line = { method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime), ip };
    const isRoutine = statusCode < 400 || (method === 'GET' && statusCode < 500);
    log[isRoutine ? 'debug' : 'info'](line, 'Request');
    done();
  });
}

/** Nest lists every route as it starts, which is of use only when debugging. */
export function nestLogger(log: Logger): LoggerService {
  const at =
    (level: 'debug' | 'warn' | 'error') =>
    (message: unknown, ...details: unknown[]) =>
      log[level]({ details }, String(message));
  return { log: at('debug'), warn: at('warn'), error: at('error') };
}
