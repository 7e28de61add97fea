import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { notFound } from '../http/api-error';

const pack = promisify(gzip);

/** Scripts and styles that never change, compressed once, and not again for each pupil in a class. */
export class PackedFiles {
  private readonly packed = new Map<string, Promise<Buffer>>();

  async send(reply: FastifyReply, file: string): Promise<FastifyReply> {
    const body = await this.read(file);
    return reply
      .type(`text/${file.endsWith('.css') ? 'css' : 'javascript'}; charset=utf-8`)
      .header('cache-control', 'public, max-age=31536000, immutable')
      .header('content-encoding', 'gzip')
      .header('vary', 'accept-encoding')
      .send(body);
  }

  private read(file: string): Promise<Buffer> {
    const packing =
      this.packed.get(file) ??
      readFile(file).then(
        (content) => pack(content, { level: constants.Z_BEST_COMPRESSION }),
        () => {
          this.packed.delete(file);
          throw notFound('route');
        },
      );
    this.packed.set(file, packing);
    return packing;
  }
}
