import { DOCUMENT, inject, Injectable } from '@angular/core';
import { failureFrom, type ApiFailure, type FailureCode } from '../api-failure';

export type Reply<Body> = { ok: true; body: Body } | { ok: false; failure: ApiFailure };

/** On school Wi-Fi a request may hang instead of failing. */
const TIMEOUT_MS = 10_000;
const PASSING: readonly FailureCode[] = [
  'offline',
  'database-unavailable',
  'disk-full',
  'internal-error',
  'too-many-attempts',
];

/** Whether the same request may succeed later. */
export const mayPass = ({ code }: ApiFailure) => PASSING.includes(code);

/** The routes that need no account. It uses `fetch`, which keeps Angular's HTTP client out of the player. */
@Injectable({ providedIn: 'root' })
export class OpenApi {
  private readonly base = new URL('api/v1/', inject(DOCUMENT).baseURI);

  get<Body>(path: string, headers = {}): Promise<Reply<Body>> {
    return this.send(path, { headers });
  }

  post<Body>(path: string, body: unknown, headers = {}): Promise<Reply<Body>> {
    return this.send(path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
  }

  /** It is sent even if the page is left at once. */
  delete(path: string, headers = {}): Promise<Reply<null>> {
    return this.send(path, { method: 'DELETE', headers, keepalive: true });
  }

  private async send<Body>(path: string, request: RequestInit): Promise<Reply<Body>> {
    try {
      const response = await fetch(new URL(path, this.base), { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) });
      const answer: unknown = response.status === 204 ? null : await response.json();
      return response.ok ? { ok: true, body: answer as Body } : { ok: false, failure: failureFrom(answer) };
    } catch {
      return { ok: false, failure: { code: 'offline' } };
    }
  }
}
