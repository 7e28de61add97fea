import { inject, Injectable, Injector } from '@angular/core';
import { Store } from '@ngrx/store';
import { noticeUpgrade } from '@teneffus/client';
import { catchError, firstValueFrom, of } from 'rxjs';
import { SessionApi } from './session-api';
import { SessionApiActions } from './session.actions';
import { selectUser } from './session.state';

/** Gets the page's user a working session again, without leaving the page. */
@Injectable({ providedIn: 'root' })
export class SessionRecovery {
  private readonly store = inject(Store);
  private readonly api = inject(SessionApi);
  private readonly injector = inject(Injector);
  private readonly user = this.store.selectSignal(selectUser);
  private attempt: Promise<boolean> | null = null;

  /** Requests that fail together wait for one attempt. False when she chose not to sign in. */
  recover(): Promise<boolean> {
    this.attempt ??= this.tryToRecover().finally(() => (this.attempt = null));
    return this.attempt;
  }

  private async tryToRecover(): Promise<boolean> {
    const user = this.user();
    if (!user) return false;

    // She may have signed in again in another tab. Somebody else's session must never carry her requests.
    const session = await firstValueFrom(this.api.current().pipe(catchError(() => of(null))));
    if (session?.user.id === user.id) {
      this.store.dispatch(SessionApiActions.found({ session }));
      return true;
    }

    const { askToSignInAgain } = await import('../sign-in/sign-in-dialog').catch(noticeUpgrade);
    return askToSignInAgain(this.injector, user);
  }
}
