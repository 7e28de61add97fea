import { HttpClient, HttpContext } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import type {
  CandyInfo,
  OpenRoom,
  Page,
  PageQuery,
  RoomDetail,
  RoomKeys,
  RoomPlayer,
  RoomQuery,
  RoomSummary,
} from '@teneffus/contracts';
import { map, type Observable } from 'rxjs';
import { everyPage } from '../core/every-page';
import { queryParams } from '../core/request';
import { WITHOUT_RECOVERY } from '../core/session-api';

const pathOf = (id: string) => `rooms/${encodeURIComponent(id)}`;

@Injectable({ providedIn: 'root' })
export class RoomsApi {
  private readonly http = inject(HttpClient);

  list(query: RoomQuery): Observable<Page<RoomSummary>> {
    return this.http.get<Page<RoomSummary>>('rooms', { params: queryParams(query) });
  }

  allOpen(): Observable<RoomSummary[]> {
    return everyPage(this.http, 'rooms', { status: 'open' });
  }

  get(id: string): Observable<RoomDetail> {
    return this.http.get<RoomDetail>(pathOf(id));
  }

  /** For a refresh that she did not ask for, which must never ask her to sign in again. */
  refresh(id: string): Observable<RoomDetail> {
    return this.http.get<RoomDetail>(pathOf(id), { context: new HttpContext().set(WITHOUT_RECOVERY, true) });
  }

  players(id: string, query: PageQuery): Observable<Page<RoomPlayer>> {
    return this.http.get<Page<RoomPlayer>>(`${pathOf(id)}/players`, { params: query });
  }

  open(request: OpenRoom): Observable<RoomKeys> {
    return this.http.post<RoomKeys>('rooms', request);
  }

  close(id: string): Observable<unknown> {
    return this.http.post(`${pathOf(id)}/close`, null);
  }

  delete(id: string): Observable<unknown> {
    return this.http.delete(pathOf(id));
  }

  /** Those that a race can be run on. */
  levels(): Observable<CandyInfo['levels']> {
    return this.http.get<CandyInfo>('candy').pipe(map(({ levels }) => levels));
  }
}
