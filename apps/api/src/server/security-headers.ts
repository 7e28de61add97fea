import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';

/** Nothing inline, and nothing from another host. Angular's own `<style>` tags carry the page's nonce. */
export function contentSecurityPolicy(styleSource = ''): string {
  return [
    "default-src 'self'",
    "script-src 'self'",
    `style-src 'self' ${styleSource}`.trim(),
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export async function addSecurityHeaders(fastify: FastifyInstance, basePath: string): Promise<void> {
  await fastify.register(helmet, {
    contentSecurityPolicy: false,
    xFrameOptions: { action: 'deny' },
    // Whether a school's whole domain must use HTTPS is for its proxy to say.
    strictTransportSecurity: false,
    // Over plain HTTP, browsers ignore these two and fill the console with warnings.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

  fastify.addHook('onRequest', (request, reply, done) => {
    // Swagger UI styles its page inline.
    const isReference = request.routeOptions.url?.startsWith(`${basePath}/api/docs`);
    reply.header('content-security-policy', contentSecurityPolicy(isReference ? "'unsafe-inline'" : ''));
    // On a shared computer, the Back button must not show the last teacher's data. Built files set their own.
    reply.header('cache-control', 'no-store');
    done();
  });
}
