import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { newToken, sameToken } from '../tokens';

/** New at each start, and written only into the data folder: whoever can read it could read the database anyway. */
@Injectable()
export class OperatorKey {
  readonly value = newToken();

  isIn(request: FastifyRequest): boolean {
    return sameToken(request.headers.authorization ?? '', `Bearer ${this.value}`);
  }
}
