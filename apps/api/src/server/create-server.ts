import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { LogController, type FastifyInstance, type FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import type { DataSource } from 'typeorm';
import { SessionsService } from '../accounts/sessions.service';
import type { Build } from '../build';
import { BODY_LIMIT, setBodyLimits } from '../http/body-limits';
import { ErrorFilter, sendError } from '../http/error-filter';
import { validationPipe } from '../http/validation';
import { RequestWithWebSocketUpgrade } from '../live/sockets/upgrades';
import type { Settings } from '../settings/settings';
import { serveApiReference } from './api-reference';
import { AppModule } from './app.module';
import { logRequests, nestLogger } from './logging';
import { addSecurityHeaders } from './security-headers';
import { serveWebApps } from './web-apps';

const REQUEST_TIMEOUT_MS = 5 * 60_000;

interface ServerParts {
  build: Build;
  settings: Settings;
  dataSource: DataSource;
  log: Logger;
}

/** The API and both apps, ready to listen. */
export async function createServer({ build, settings, dataSource, log }: ServerParts): Promise<NestFastifyApplication> {
  const { trustProxy, basePath } = settings;
  const adapter = new FastifyAdapter({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: typeof trustProxy === 'number' ? (_address: string, hop: number) => hop < trustProxy : trustProxy,
    http: { IncomingMessage: RequestWithWebSocketUpgrade },
    bodyLimit: BODY_LIMIT,
    requestTimeout: REQUEST_TIMEOUT_MS,
    frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) => sendError(error, reply),
  });
  const app = await NestFactory.create<NestFastifyApplication>(AppModule.on(dataSource, settings, build), adapter, {
    logger: nestLogger(log),
    abortOnError: false,
    bodyParser: false,
  });

  const fastify = adapter.getInstance<FastifyInstance>();
  acceptOnlyJson(fastify);
  setBodyLimits(fastify, (request) => app.get(SessionsService).identify(request));
  logRequests(fastify);
  await fastify.register(cookie);
  // Over plain HTTP, browsers accept no brotli.
  await fastify.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await addSecurityHeaders(fastify, basePath);
  await serveWebApps(fastify, build.appsDir, settings);

  app.setGlobalPrefix(basePath).useGlobalPipes(validationPipe()).useGlobalFilters(new ErrorFilter());
  serveApiReference(app, build.version, basePath);
  return app.init();
}

/** A page on another site can post a form or plain text here, but not JSON. That guards the open routes from CSRF. */
function acceptOnlyJson(fastify: FastifyInstance): void {
  const parseJson = fastify.getDefaultJsonParser('error', 'error');
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    // Many clients name the type on every request, also on one with no body.
    if (body === '') done(null, undefined);
    else void parseJson(request, body, done);
  });
}
