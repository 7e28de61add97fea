import { applyDecorators, HttpCode, SetMetadata } from '@nestjs/common';
import { ApiExtension, ApiOperation, ApiResponse } from '@nestjs/swagger';
import { errorBodySchema } from '@teneffus/contracts';
import type * as z from 'zod';

/**
 * `board` and `lesson`: whoever holds the run's or the lesson's bearer token, which the service checks. `pupil`: by her
 * session's bearer token. `operator`: a command on the server's own computer, by the `OperatorKey`.
 */
export type Access = 'anyone' | 'board' | 'lesson' | 'pupil' | 'signed-in' | 'admin' | 'operator';

/** A route that does not say is closed. */
export const DEFAULT_ACCESS: Access = 'signed-in';
export const ACCESS_KEY = 'x-access';

interface RouteOptions {
  access?: Access;
  /** Without this or `givesFile`, the route answers 204. */
  gives?: z.ZodType;
  /** The media types of the bytes that it answers with. */
  givesFile?: readonly string[];
  status?: 201;
  refusesWith?: z.ZodType;
}

/** Says who may call a route and what it answers, to the guard and to the API reference at once. */
export function Route(
  summary: string,
  { access = DEFAULT_ACCESS, gives, givesFile, status, refusesWith = errorBodySchema }: RouteOptions = {},
): MethodDecorator {
  const success = status ?? ((gives ?? givesFile) ? 200 : 204);
  const body = gives
    ? { standardSchema: gives }
    : givesFile && { content: Object.fromEntries(givesFile.map((mediaType) => [mediaType, {}])) };
  return applyDecorators(
    SetMetadata(ACCESS_KEY, access),
    HttpCode(success),
    ApiExtension(ACCESS_KEY, access),
    ApiOperation({ summary }),
    ApiResponse({ status: success, description: 'Done', ...body }),
    ApiResponse({ status: 'default', description: 'Refused', standardSchema: refusesWith }),
  );
}
