import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import type { ClassReport, PupilReport, ReportQuery } from '@teneffus/contracts';
import type { Observable } from 'rxjs';
import { classPath } from '../classes/classes-api';
import { queryParams } from '../core/request';

@Injectable({ providedIn: 'root' })
export class ReportsApi {
  private readonly http = inject(HttpClient);

  ofClass(id: string, query: ReportQuery): Observable<ClassReport> {
    return this.http.get<ClassReport>(`${classPath(id)}/report`, { params: queryParams(query) });
  }

  ofPupil(id: string, query: ReportQuery): Observable<PupilReport> {
    return this.http.get<PupilReport>(`pupils/${encodeURIComponent(id)}/report`, { params: queryParams(query) });
  }
}
