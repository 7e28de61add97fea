import { inject, Injectable } from '@angular/core';
import type { Appended, AppendInputs, BoardPupils, JoinedCode, OpenedCode } from '@teneffus/contracts';
import { OpenApi, type Reply } from './open-api';

/** The routes that a code and a prepared game need. */
@Injectable({ providedIn: 'root' })
export class BoardApi {
  private readonly api = inject(OpenApi);

  enter(code: string): Promise<Reply<OpenedCode>> {
    return this.api.post('board/enter', { code });
  }

  join(code: string): Promise<Reply<JoinedCode>> {
    return this.api.post('join', { code });
  }

  pupils(runId: string, token: string): Promise<Reply<BoardPupils>> {
    return this.api.get(`board/runs/${runId}/pupils`, { authorization: `Bearer ${token}` });
  }

  append(runId: string, token: string, body: AppendInputs): Promise<Reply<Appended>> {
    return this.api.post(`board/runs/${runId}/inputs`, body, { authorization: `Bearer ${token}` });
  }
}
