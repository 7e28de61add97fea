import { inject, Injectable } from '@angular/core';
import { OpenApi, type Reply } from '../saving/open-api';
import { HeldToken } from './held-token';

/** The routes of the signed-in pupil. Paths are under `api/v1/`. If her session is over, she is led to `/join`. */
@Injectable({ providedIn: 'root' })
export class PupilApi {
  private readonly api = inject(OpenApi);
  private readonly token = inject(HeldToken);

  get<Body>(path: string): Promise<Reply<Body>> {
    return this.asHer((headers) => this.api.get(path, headers));
  }

  post<Body>(path: string, body: unknown): Promise<Reply<Body>> {
    return this.asHer((headers) => this.api.post(path, body, headers));
  }

  delete(path: string): Promise<Reply<null>> {
    return this.asHer((headers) => this.api.delete(path, headers));
  }

  private async asHer<Body>(send: (headers: object) => Promise<Reply<Body>>): Promise<Reply<Body>> {
    const held = this.token.current();
    const reply = held && (await send({ authorization: `Bearer ${held.token}` }));
    // An answer that arrives after she has left is not the next child's.
    if (!reply || this.token.current()?.token !== held.token) return { ok: false, failure: { code: 'not-signed-in' } };
    if (!reply.ok && reply.failure.code === 'not-signed-in')
      this.token.leave(held.isInLesson ? 'lessonOver' : 'expired');
    return reply;
  }
}
