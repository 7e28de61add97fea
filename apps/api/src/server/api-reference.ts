import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { CSRF_HEADER } from '@teneffus/contracts';
import { SESSION_COOKIE } from '../accounts/sessions.service';
import { ACCESS_KEY, DEFAULT_ACCESS, type Access } from '../http/route';

type Security = Record<string, string[]>[];

export function serveApiReference(app: INestApplication, version: string, basePath: string): void {
  // Made on the first visit, to keep it out of the server's start.
  SwaggerModule.setup(`${basePath}/api/docs`, app, () => describeApi(app, version, basePath), {
    jsonDocumentUrl: `${basePath}/api/openapi.json`,
    raw: ['json'],
    customSiteTitle: 'Teneffüs API',
    // The validator is a service on another host.
    swaggerOptions: { validatorUrl: null },
  });
}

function describeApi(app: INestApplication, version: string, basePath: string): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setTitle('Teneffüs')
    .setDescription('Sign in with `POST /api/v1/session`. Every refusal has a stable `code`.')
    .setVersion(version)
    .addServer(basePath || '/')
    .addCookieAuth(SESSION_COOKIE, { type: 'apiKey' }, 'session')
    .addApiKey({ type: 'apiKey', in: 'header', name: CSRF_HEADER }, 'csrf')
    .addBearerAuth({ type: 'http', bearerFormat: 'token from /board/open' }, 'board')
    .addBearerAuth({ type: 'http', bearerFormat: 'key from /lesson/enter' }, 'lesson')
    .addBearerAuth({ type: 'http', bearerFormat: 'token from /pupil/session' }, 'pupil')
    .addBearerAuth({ type: 'http', bearerFormat: 'key in DATA_DIR/server.json' }, 'operator')
    .build();
  const document = SwaggerModule.createDocument(app, outline, { ignoreGlobalPrefix: true });

  for (const path of Object.values(document.paths)) {
    for (const [method, operation] of Object.entries(path) as [string, { [ACCESS_KEY]?: Access }][]) {
      Object.assign(operation, { security: securityOf(operation[ACCESS_KEY] ?? DEFAULT_ACCESS, method) });
    }
  }
  return document;
}

function securityOf(access: Access, method: string): Security {
  if (access === 'anyone') return [];
  if (access !== 'signed-in' && access !== 'admin') return [{ [access]: [] }];
  return method === 'get' ? [{ session: [] }] : [{ session: [], csrf: [] }];
}
