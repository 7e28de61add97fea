import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import { MAX_PAGE_SIZE } from '@teneffus/contracts';
import type { ChangePassword, Invitation, IssuedLink, Page, School, UpdateUser, User } from '@teneffus/contracts';
import { map, of, switchMap, type Observable } from 'rxjs';

@Injectable({ providedIn: 'root' })
export class AccountsApi {
  private readonly http = inject(HttpClient);

  rename(displayName: string): Observable<User> {
    return this.http.patch<User>('account', { displayName });
  }

  changePassword(change: ChangePassword): Observable<unknown> {
    return this.http.put('account/password', change);
  }

  endOtherSessions(): Observable<unknown> {
    return this.http.delete('account/other-sessions');
  }

  setAddress(publicUrl: string): Observable<School> {
    return this.http.put<School>('school', { publicUrl });
  }

  users(): Observable<User[]> {
    return this.everyPage('users');
  }

  updateUser(id: string, change: UpdateUser): Observable<User> {
    return this.http.patch<User>(`users/${id}`, change);
  }

  resetLink(id: string): Observable<IssuedLink> {
    return this.http.post<IssuedLink>(`users/${id}/reset-link`, null);
  }

  invitations(): Observable<Invitation[]> {
    return this.everyPage('invitations');
  }

  invite(displayName: string): Observable<IssuedLink> {
    return this.http.post<IssuedLink>('invitations', { displayName });
  }

  withdrawInvitation(id: string): Observable<unknown> {
    return this.http.delete(`invitations/${id}`);
  }

  /** A school's staff fits on one screen, where the browser's own search finds a name. */
  private everyPage<Item>(path: string, page = 1): Observable<Item[]> {
    return this.http
      .get<Page<Item>>(path, { params: { page, pageSize: MAX_PAGE_SIZE } })
      .pipe(
        switchMap(({ items, total }) =>
          page * MAX_PAGE_SIZE >= total
            ? of(items)
            : this.everyPage<Item>(path, page + 1).pipe(map((rest) => [...items, ...rest])),
        ),
      );
  }
}
