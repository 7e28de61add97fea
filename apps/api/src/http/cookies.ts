import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyRequest } from 'fastify';
import type { Settings } from '../settings/settings';

/** `Secure` only over HTTPS: most schools reach the server over plain HTTP, where a browser would drop the cookie. */
export function cookieOptions(request: FastifyRequest, { basePath }: Settings): CookieSerializeOptions {
  return { httpOnly: true, sameSite: 'lax', secure: request.protocol === 'https', path: basePath || '/' };
}
