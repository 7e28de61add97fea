import { DOCUMENT, inject, Injectable } from '@angular/core';
import type { Appended, AppendInputs, OpenedGame } from '@teneffus/contracts';
import { failureFrom, type ApiFailure } from '../api-failure';

export type Reply<Body> = { ok: true; body: Body } | { ok: false; failure: ApiFailure };

/** On school Wi-Fi a request may hang instead of failing. */
const TIMEOUT_MS = 10_000;

/** The two routes that a board needs. It uses `fetch`, which keeps Angular's HTTP client out of the player. */
@Injectable({ providedIn: 'root' })
export class BoardApi {
  private readonly base = new URL('api/v1/board/', inject(DOCUMENT).baseURI);

  open(code: string): Promise<Reply<OpenedGame>> {
    return this.post('open', { code });
  }

  append(runId: string, token: string, body: AppendInputs): Promise<Reply<Appended>> {
    return this.post(`runs/${runId}/inputs`, body, { authorization: `Bearer ${token}` });
  }

  private async post<Body>(path: string, body: unknown, headers = {}): Promise<Reply<Body>> {
    try {
      const response = await fetch(new URL(path, this.base), {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const answer: unknown = await response.json();
      return response.ok ? { ok: true, body: answer as Body } : { ok: false, failure: failureFrom(answer) };
    } catch {
      return { ok: false, failure: { code: 'offline' } };
    }
  }
}
