import { catchError, EMPTY, exhaustMap, filter, interval, startWith, switchMap, takeWhile } from 'rxjs';
import type { MonoTypeOperatorFunction, Observable } from 'rxjs';

interface Following<Value> {
  everyMs: number;
  refresh: () => Observable<Value>;
  isOver: (value: Value) => boolean;
}

/** Reads a record again and again while its tab is in view. A refresh that fails leaves the last one on the screen. */
export function follow<Value>(
  page: Document,
  { everyMs, refresh, isOver }: Following<Value>,
): MonoTypeOperatorFunction<Value> {
  return switchMap((first) =>
    interval(everyMs).pipe(
      filter(() => !page.hidden),
      exhaustMap(() => refresh().pipe(catchError(() => EMPTY))),
      startWith(first),
      takeWhile((value) => !isOver(value), true),
    ),
  );
}
