import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import type { Card, ClassLesson, Page } from '@teneffus/contracts';
import type { Observable } from 'rxjs';
import { classPath } from '../classes/classes-api';

@Injectable({ providedIn: 'root' })
export class LessonsApi {
  private readonly http = inject(HttpClient);

  get(classId: string): Observable<ClassLesson> {
    return this.http.get<ClassLesson>(`${classPath(classId)}/lesson`);
  }

  /** Also gives an open one more time. */
  open(classId: string): Observable<ClassLesson> {
    return this.http.post<ClassLesson>(`${classPath(classId)}/lesson`, null);
  }

  end(classId: string): Observable<unknown> {
    return this.http.delete(`${classPath(classId)}/lesson`);
  }

  free(pupilId: string): Observable<unknown> {
    return this.http.delete(`pupils/${pupilId}/lesson-session`);
  }

  cards(classId: string): Observable<Page<Card>> {
    return this.http.get<Page<Card>>(`${classPath(classId)}/cards`);
  }

  replaceCard(pupilId: string): Observable<Card> {
    return this.http.post<Card>(`pupils/${pupilId}/card`, null);
  }
}
