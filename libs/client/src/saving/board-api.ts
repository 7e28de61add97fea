import { inject, Injectable } from '@angular/core';
import type { Appended, AppendInputs, OpenedGame } from '@teneffus/contracts';
import { OpenApi, type Reply } from './open-api';

/** The two routes that a prepared game needs. */
@Injectable({ providedIn: 'root' })
export class BoardApi {
  private readonly api = inject(OpenApi);

  open(code: string): Promise<Reply<OpenedGame>> {
    return this.api.post('board/open', { code });
  }

  append(runId: string, token: string, body: AppendInputs): Promise<Reply<Appended>> {
    return this.api.post(`board/runs/${runId}/inputs`, body, { authorization: `Bearer ${token}` });
  }
}
