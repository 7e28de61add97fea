import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import type { Expiry, FoundPupil, Page, PupilData, PupilSearch, Retention } from '@teneffus/contracts';
import type { Language } from '@teneffus/questions';
import type { Observable } from 'rxjs';

@Injectable({ providedIn: 'root' })
export class PrivacyApi {
  private readonly http = inject(HttpClient);

  search(search: PupilSearch): Observable<Page<FoundPupil>> {
    return this.http.post<Page<FoundPupil>>('privacy/search', search);
  }

  export(pupilId: string, language: Language): Observable<PupilData> {
    return this.http.get<PupilData>(`privacy/pupils/${pupilId}`, { params: { language } });
  }

  erase(pupilId: string): Observable<unknown> {
    return this.http.delete(`privacy/pupils/${pupilId}`);
  }

  retention(): Observable<Retention> {
    return this.http.get<Retention>('privacy/retention');
  }

  expiry(months: number): Observable<Expiry> {
    return this.http.get<Expiry>('privacy/expiry', { params: { months } });
  }

  setRetention(retention: Retention): Observable<Retention> {
    return this.http.put<Retention>('privacy/retention', retention);
  }
}
