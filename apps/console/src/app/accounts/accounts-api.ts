import { HttpClient } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import type { ChangePassword, Invitation, IssuedLink, School, UpdateUser, User } from '@teneffus/contracts';
import type { Observable } from 'rxjs';
import { everyPage } from '../core/every-page';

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
    return everyPage(this.http, 'users');
  }

  updateUser(id: string, change: UpdateUser): Observable<User> {
    return this.http.patch<User>(`users/${id}`, change);
  }

  resetLink(id: string): Observable<IssuedLink> {
    return this.http.post<IssuedLink>(`users/${id}/reset-link`, null);
  }

  invitations(): Observable<Invitation[]> {
    return everyPage(this.http, 'invitations');
  }

  invite(displayName: string): Observable<IssuedLink> {
    return this.http.post<IssuedLink>('invitations', { displayName });
  }

  withdrawInvitation(id: string): Observable<unknown> {
    return this.http.delete(`invitations/${id}`);
  }
}
