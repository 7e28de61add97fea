import { HttpClient, HttpContext, HttpContextToken } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import type { LinkInfo, RedeemLink, Session, SignIn } from '@teneffus/contracts';
import type { Observable } from 'rxjs';

/** Marks the requests that start, end or look for a session. A refusal of one of them is final. */
export const ABOUT_SESSION = new HttpContextToken(() => false);

@Injectable({ providedIn: 'root' })
export class SessionApi {
  private readonly http = inject(HttpClient);
  private readonly options = { context: new HttpContext().set(ABOUT_SESSION, true) };

  current(): Observable<Session> {
    return this.http.get<Session>('session', this.options);
  }

  signIn(credentials: SignIn): Observable<Session> {
    return this.http.post<Session>('session', credentials, this.options);
  }

  signOut(): Observable<unknown> {
    return this.http.delete('session', this.options);
  }

  inspectLink(token: string): Observable<LinkInfo> {
    return this.http.post<LinkInfo>('links/inspect', { token }, this.options);
  }

  redeemLink(redemption: RedeemLink): Observable<Session> {
    return this.http.post<Session>('links/redeem', redemption, this.options);
  }
}
