import { HttpClient, HttpContext } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import type { Assignment, AssignmentDetail, AssignmentSummary, ChangeAssignment } from '@teneffus/contracts';
import type { CreateAssignment, MarkSheet, MarksQuery, Page, PageQuery, Today } from '@teneffus/contracts';
import { map, type Observable } from 'rxjs';
import { classPath } from '../classes/classes-api';
import { queryParams } from '../core/request';
import { WITHOUT_RECOVERY } from '../core/session-api';

const pathOf = (id: string) => `assignments/${encodeURIComponent(id)}`;

@Injectable({ providedIn: 'root' })
export class AssignmentsApi {
  private readonly http = inject(HttpClient);

  /** The school's, since a device's clock may be wrong. */
  today(): Observable<string> {
    return this.http.get<Today>('school/today').pipe(map(({ today }) => today));
  }

  list(classId: string, query: PageQuery): Observable<Page<AssignmentSummary>> {
    return this.http.get<Page<AssignmentSummary>>(`${classPath(classId)}/assignments`, { params: query });
  }

  marks(classId: string, query: MarksQuery): Observable<MarkSheet> {
    return this.http.get<MarkSheet>(`${classPath(classId)}/marks`, { params: queryParams(query) });
  }

  get(id: string): Observable<AssignmentDetail> {
    return this.http.get<AssignmentDetail>(pathOf(id));
  }

  /** For a refresh that she did not ask for, which must never ask her to sign in again. */
  refresh(id: string): Observable<AssignmentDetail> {
    return this.http.get<AssignmentDetail>(pathOf(id), { context: new HttpContext().set(WITHOUT_RECOVERY, true) });
  }

  create(classId: string, request: CreateAssignment): Observable<Assignment> {
    return this.http.post<Assignment>(`${classPath(classId)}/assignments`, request);
  }

  change(id: string, change: ChangeAssignment): Observable<Assignment> {
    return this.http.patch<Assignment>(pathOf(id), change);
  }

  repeat(id: string): Observable<Assignment> {
    return this.http.post<Assignment>(`${pathOf(id)}/repeat`, null);
  }

  delete(id: string): Observable<unknown> {
    return this.http.delete(pathOf(id));
  }
}
