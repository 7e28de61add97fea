import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { MAX_PAGE_SIZE } from '@teneffus/contracts';
import type { ClassDetail, ClassQuery, ClassSummary, CreateClass, Page } from '@teneffus/contracts';
import { EMPTY, expand, reduce, type Observable } from 'rxjs';

export const classPath = (id: string) => `classes/${encodeURIComponent(id)}`;

@Injectable({ providedIn: 'root' })
export class ClassesApi {
  private readonly http = inject(HttpClient);

  /** Every class of hers, in order of name. */
  all(scope: ClassQuery['scope'] = 'current'): Observable<ClassSummary[]> {
    const fetch = (page: number) =>
      this.http.get<Page<ClassSummary>>('classes', { params: { scope, page, pageSize: MAX_PAGE_SIZE } });
    return fetch(1).pipe(
      expand(({ total }, index) => ((index + 1) * MAX_PAGE_SIZE < total ? fetch(index + 2) : EMPTY)),
      reduce((classes: ClassSummary[], { items }) => [...classes, ...items], []),
    );
  }

  get(id: string): Observable<ClassDetail> {
    return this.http.get<ClassDetail>(classPath(id));
  }

  create(request: CreateClass): Observable<ClassDetail> {
    return this.http.post<ClassDetail>('classes', request);
  }
}
