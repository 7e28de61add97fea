// For a page whose data nothing else needs. What outlives a page, or is shared, lives in the store.
import { computed, DestroyRef, inject, signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import type { ApiFailure } from '@teneffus/client';
import { catchError, EMPTY, switchMap, type Observable } from 'rxjs';
import { failed, IDLE, PENDING } from './request';

/** What the API answers for the current parameters. The last answer stays while the next one loads. */
export class Loaded<Params, Value> {
  readonly value = signal<Value | null>(null);
  readonly failure = signal<ApiFailure | null>(null);
  private readonly attempt = signal(0);

  constructor(params: () => Params, fetch: (params: Params) => Observable<Value>) {
    const fail = (failure: ApiFailure) => {
      this.failure.set(failure);
      return EMPTY;
    };
    toObservable(computed(() => ({ params: params(), attempt: this.attempt() })))
      .pipe(
        switchMap((wanted) => fetch(wanted.params).pipe(catchError(fail))),
        takeUntilDestroyed(),
      )
      .subscribe((value) => {
        this.value.set(value);
        this.failure.set(null);
      });
  }

  reload(): void {
    this.attempt.update((attempt) => attempt + 1);
  }
}

/** A form's call to the API. A second press while it is under way does nothing. */
export class Submission {
  private readonly request = signal(IDLE);
  private readonly destroyRef = inject(DestroyRef);
  readonly pending = computed(() => this.request().pending);
  readonly failure = computed(() => this.request().failure);

  /** `onFailure` is for a button that has no form to show the failure in. */
  constructor(private readonly onFailure?: (failure: ApiFailure) => void) {}

  send<Answer>(call: Observable<Answer>, done: (answer: Answer) => void): void {
    if (this.pending()) return;
    this.request.set(PENDING);
    call.pipe(takeUntilDestroyed(this.destroyRef)).subscribe({
      next: (answer) => {
        this.request.set(IDLE);
        done(answer);
      },
      error: (failure: ApiFailure) => {
        this.request.set(failed(failure));
        this.onFailure?.(failure);
      },
    });
  }
}
