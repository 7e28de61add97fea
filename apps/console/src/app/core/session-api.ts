import { HttpClient, HttpContext, HttpContextToken } from '@angular/common/http';
import { inject, Injectable } from '@angular/core';
import type { LinkInfo, RedeemLink, Session, SignIn } from '@teneffus/contracts';
import type { Observable } from 'rxjs';

/** Marks a request whose refusal is final, such as one that starts, ends or looks for a session. */
export const WITHOUT_RECOVERY = new HttpContextToken(() => false);

@Injectable({ providedIn: 'root' })
export class SessionApi {
  private readonly http = inject(HttpClient);
  private readonly options = { context: new HttpContext().set(WITHOUT_RECOVERY, true) };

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
