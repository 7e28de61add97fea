import type { ApiFailure } from '@teneffus/client';
import { catchError, of, throwError, type Observable } from 'rxjs';

/** What the address names may have been deleted or unshared since. A form then starts without it. */
export function unlessGone<Value>(
  id: string | undefined,
  get: (id: string) => Observable<Value>,
): Observable<Value | null> {
  if (!id) return of(null);
  return get(id).pipe(
    catchError((failure: ApiFailure) => (failure.code === 'not-found' ? of(null) : throwError(() => failure))),
  );
}
