import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import type { Page, PracticeCode, QuestionSet, SaveSet, SetDraft, SetQuery, SetSummary } from '@teneffus/contracts';
import type { Observable } from 'rxjs';
import { queryParams } from '../core/request';

const pathOf = (id: string) => `sets/${encodeURIComponent(id)}`;

@Injectable({ providedIn: 'root' })
export class SetsApi {
  private readonly http = inject(HttpClient);

  list(query: SetQuery): Observable<Page<SetSummary>> {
    return this.http.get<Page<SetSummary>>('sets', { params: queryParams(query) });
  }

  get(id: string): Observable<QuestionSet> {
    return this.http.get<QuestionSet>(pathOf(id));
  }

  create(draft: SetDraft): Observable<SetSummary> {
    return this.http.post<SetSummary>('sets', draft);
  }

  save(id: string, draft: SaveSet): Observable<SetSummary> {
    return this.http.put<SetSummary>(pathOf(id), draft);
  }

  copy(id: string, title: string): Observable<SetSummary> {
    return this.http.post<SetSummary>(`${pathOf(id)}/copy`, { title });
  }

  share(id: string, shared: boolean): Observable<SetSummary> {
    return this.http.put<SetSummary>(`${pathOf(id)}/sharing`, { shared });
  }

  delete(id: string): Observable<unknown> {
    return this.http.delete(pathOf(id));
  }

  restore(id: string): Observable<SetSummary> {
    return this.http.post<SetSummary>(`${pathOf(id)}/restore`, null);
  }

  practiceCode(id: string): Observable<PracticeCode> {
    return this.http.get<PracticeCode>(`${pathOf(id)}/practice-code`);
  }

  renewPracticeCode(id: string): Observable<PracticeCode> {
    return this.http.post<PracticeCode>(`${pathOf(id)}/practice-code`, null);
  }

  withdrawPracticeCode(id: string): Observable<unknown> {
    return this.http.delete(`${pathOf(id)}/practice-code`);
  }
}
