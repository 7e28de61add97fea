import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { markAsDemo } from '../demo/demo-mark';
import { ApiError, notFound } from '../http/api-error';
import type { Settings } from '../settings/settings';
import { PackedFiles } from './packed-files';
import { contentSecurityPolicy } from './security-headers';

const FILE = /\.\w+$/;
/** The build puts a hash of the content in such a name. */
const HASHED_FILE = /(^chunk-[\w-]{8}|-[A-Z0-9]{8})\.\w+$/;
/** In an app's own folder, with no way out of it. */
const SCRIPT_OR_STYLES = /^[\w-]+\.(js|css)$/;
/** They mean nothing on a script or a font, and a page fetches dozens of those. */
const PAGE_HEADERS = [
  'x-dns-prefetch-control',
  'x-download-options',
  'x-frame-options',
  'x-permitted-cross-domain-policies',
  'x-xss-protection',
];
const KEPT_FOR_GOOD = { maxAge: '1y', immutable: true, etag: false, lastModified: false, acceptRanges: false };

/** Serves the player at the base path and the console under it. */
export async function serveWebApps(
  fastify: FastifyInstance,
  appsDir: string,
  { basePath, isDemo = false }: Settings,
): Promise<void> {
  await fastify.register(fastifyStatic, { serve: false });
  const packedFiles = new PackedFiles();

  for (const [app, base] of [
    ['player', `${basePath}/`],
    ['console', `${basePath}/console/`],
  ] as const) {
    const folder = join(appsDir, app);
    if (base !== '/') fastify.get(base.slice(0, -1), (_, reply) => reply.redirect(base));
    fastify.get<{ Params: { '*': string } }>(`${base}*`, ({ params: { '*': path }, headers }, reply) => {
      if (/^api(\/|$)/.test(path)) throw notFound('route');
      if (!FILE.test(path) || path === 'index.html') return sendPage(reply, folder, base, isDemo);
      for (const header of PAGE_HEADERS) reply.removeHeader(header);
      if (!HASHED_FILE.test(path)) return reply.sendFile(path, folder, { maxAge: 0 });
      const mayPack = SCRIPT_OR_STYLES.test(path) && /\bgzip\s*(,|$)/.test(headers['accept-encoding'] ?? '');
      return mayPack ? packedFiles.send(reply, join(folder, path)) : reply.sendFile(path, folder, KEPT_FOR_GOOD);
    });
  }
  if (basePath) fastify.get('/', (_, reply) => reply.redirect(`${basePath}/`));
}

/** Every other path is the app's to route. Its page is a template: it learns its base and a fresh nonce here. */
async function sendPage(reply: FastifyReply, folder: string, base: string, isDemo: boolean): Promise<FastifyReply> {
  const template = await readFile(join(folder, 'index.html'), 'utf8').catch(() => {
    throw new ApiError('not-found', 'The app is not built. Run `npm run build`');
  });
  const page = isDemo ? markAsDemo(template) : template;
  const nonce = randomBytes(16).toString('base64');
  return reply
    .header('content-security-policy', contentSecurityPolicy(`'nonce-${nonce}'`))
    .type('text/html; charset=utf-8')
    .send(page.replace(/<base href="[^"]*"/, `<base href="${base}"`).replaceAll('__CSP_NONCE__', nonce));
}
