import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { TURKISH_BODY_LIMIT } from './turkish-route';

const MB = 2 ** 20;
/** Enough for the longest log that a board may send. */
export const BODY_LIMIT = 3 * MB;
const LARGE_BODY_LIMIT = 32 * MB;

/** For a route that takes a whole set. */
export const LargeBody = (): MethodDecorator => RouteConfig({ largeBody: true });

/** Nest's guards run after the body is read, so a large one is read only once `admit` has passed its sender. */
export function setBodyLimits(fastify: FastifyInstance, admit: (request: FastifyRequest) => Promise<unknown>): void {
  fastify.addHook('onRoute', (route) => {
    if (route.config && 'turkish' in route.config) route.bodyLimit = TURKISH_BODY_LIMIT;
    if (!route.config || !('largeBody' in route.config)) return;
    route.bodyLimit = LARGE_BODY_LIMIT;
    route.preParsing = async (request) => {
      await admit(request);
    };
  });
}
