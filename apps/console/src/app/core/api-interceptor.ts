import { HttpErrorResponse, type HttpInterceptorFn } from '@angular/common/http';
import { inject } from '@angular/core';
import { Store } from '@ngrx/store';
import { failureFrom, SITE_ROOT, type ApiFailure, type FailureCode } from '@teneffus/client';
import { CSRF_HEADER } from '@teneffus/contracts';
import { catchError, defer, from, of, retry, switchMap, throwError } from 'rxjs';
import { WITHOUT_RECOVERY } from './session-api';
import { SessionRecovery } from './session-recovery';
import { selectSession } from './session.state';

const SESSION_LOST: readonly FailureCode[] = ['not-signed-in', 'csrf-refused'];
// The first recovery may find a session that is itself replaced before the retry arrives.
const MAX_RECOVERIES = 2;

/**
 * Sends a path such as `sets/123` to the API, and fails with an `ApiFailure`.
 * A request whose session has ended waits until she has signed in again, and is then repeated.
 */
export const apiInterceptor: HttpInterceptorFn = (request, next) => {
  const url = new URL(request.url, `${inject(SITE_ROOT)}api/v1/`).href;
  const session = inject(Store).selectSignal(selectSession);
  const recovery = inject(SessionRecovery);

  const send = () => {
    const csrfToken = request.method === 'GET' ? undefined : session()?.csrfToken;
    return next(request.clone({ url, setHeaders: csrfToken ? { [CSRF_HEADER]: csrfToken } : {} }));
  };

  const whenRecovered = (failure: ApiFailure) => {
    const canRecover = SESSION_LOST.includes(failure.code) && !request.context.get(WITHOUT_RECOVERY);
    return from(canRecover ? recovery.recover().catch(() => false) : [false]).pipe(
      switchMap((recovered) => (recovered ? of(true) : throwError(() => failure))),
    );
  };

  return defer(send).pipe(
    catchError((error: unknown) => throwError(() => failureFrom(error instanceof HttpErrorResponse && error.error))),
    retry({ count: MAX_RECOVERIES, delay: whenRecovered }),
  );
};
