import { HttpClient, HttpContext } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { MAX_PAGE_SIZE } from '@teneffus/contracts';
import type { DrawnTeams, DrawTeams, GameDetail, GameQuery, GameSummary, Page, PrepareGame } from '@teneffus/contracts';
import { catchError, map, of, type Observable } from 'rxjs';
import { queryParams } from '../core/request';
import { WITHOUT_RECOVERY } from '../core/session-api';

const pathOf = (id: string) => `games/${encodeURIComponent(id)}`;

@Injectable({ providedIn: 'root' })
export class GamesApi {
  private readonly http = inject(HttpClient);

  list(query: GameQuery): Observable<Page<GameSummary>> {
    return this.http.get<Page<GameSummary>>('games', { params: queryParams({ ...query, kinds: 'all' }) });
  }

  get(id: string): Observable<GameDetail> {
    return this.http.get<GameDetail>(pathOf(id));
  }

  /** For a refresh that she did not ask for, which must never ask her to sign in again. */
  refresh(id: string): Observable<GameDetail> {
    return this.http.get<GameDetail>(pathOf(id), { context: new HttpContext().set(WITHOUT_RECOVERY, true) });
  }

  prepare(game: PrepareGame): Observable<GameDetail> {
    return this.http.post<GameDetail>('games', game);
  }

  drawTeams(request: DrawTeams): Observable<DrawnTeams['teams']> {
    return this.http.post<DrawnTeams>('games/teams', request).pipe(map(({ teams }) => teams));
  }

  renewCode(id: string): Observable<GameDetail> {
    return this.http.post<GameDetail>(`${pathOf(id)}/code`, null);
  }

  delete(id: string): Observable<unknown> {
    return this.http.delete(pathOf(id));
  }

  /** They are only suggestions, so a failure gives none. */
  classNames(): Observable<string[]> {
    return this.http.get<Page<string>>('class-names', { params: { pageSize: MAX_PAGE_SIZE } }).pipe(
      map(({ items }) => items),
      catchError(() => of([])),
    );
  }
}
