import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import type {
  ClassDetail,
  ClassMove,
  ClassQuery,
  ClassSummary,
  Colleague,
  CreateClass,
  MovePupils,
  PupilName,
  SchoolTimeZone,
  ShareClass,
  UpdateClass,
  UpdatePupil,
} from '@teneffus/contracts';
import { map, type Observable } from 'rxjs';
import { everyPage } from '../core/every-page';

export const classPath = (id: string) => `classes/${encodeURIComponent(id)}`;

/** Her own classes, or for an admin any in the school. */
export type Reach = 'mine' | 'school';

const within = (reach: Reach, path: string) => (reach === 'school' ? `school/${path}` : path);

@Injectable({ providedIn: 'root' })
export class ClassesApi {
  private readonly http = inject(HttpClient);

  /** In order of name. */
  all(scope: ClassQuery['scope'] = 'current', reach: Reach = 'mine'): Observable<ClassSummary[]> {
    return everyPage(this.http, within(reach, 'classes'), { scope });
  }

  get(id: string): Observable<ClassDetail> {
    return this.http.get<ClassDetail>(classPath(id));
  }

  create(request: CreateClass): Observable<ClassDetail> {
    return this.http.post<ClassDetail>('classes', request);
  }

  update(id: string, change: UpdateClass): Observable<ClassDetail> {
    return this.http.patch<ClassDetail>(classPath(id), change);
  }

  restore(id: string, name: string): Observable<ClassDetail> {
    return this.http.post<ClassDetail>(`${classPath(id)}/restore`, { name });
  }

  delete(id: string): Observable<unknown> {
    return this.http.delete(classPath(id));
  }

  endYear(classes: ClassMove[], reach: Reach = 'mine'): Observable<unknown> {
    return this.http.post(reach === 'school' ? 'school/year-end' : 'classes/year-end', { classes });
  }

  addPupil(classId: string, name: PupilName): Observable<ClassDetail> {
    return this.http.post<ClassDetail>(`${classPath(classId)}/pupils`, name);
  }

  updatePupil(id: string, change: UpdatePupil): Observable<ClassDetail> {
    return this.http.patch<ClassDetail>(`pupils/${id}`, change);
  }

  movePupils(classId: string, request: MovePupils): Observable<ClassDetail> {
    return this.http.post<ClassDetail>(`${classPath(classId)}/moves`, request);
  }

  colleagues(): Observable<Colleague[]> {
    return everyPage(this.http, 'colleagues');
  }

  share(id: string, change: ShareClass, reach: Reach): Observable<unknown> {
    return this.http.put(within(reach, `${classPath(id)}/sharing`), change);
  }

  timeZone(): Observable<string> {
    return this.http.get<SchoolTimeZone>('school/time-zone').pipe(map(({ timeZone }) => timeZone));
  }

  setTimeZone(timeZone: string): Observable<unknown> {
    return this.http.put('school/time-zone', { timeZone });
  }
}
