import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ApiFailure } from '@teneffus/client';
import { map, switchMap, takeWhile, timer, type Observable } from 'rxjs';
import { minutesAndSeconds } from './clock-text';
import { Notice } from './notice';

function countDown(seconds: number): Observable<number> {
  const endsAtMs = Date.now() + seconds * 1000;
  return timer(0, 1000).pipe(
    map(() => Math.max(0, Math.round((endsAtMs - Date.now()) / 1000))),
    takeWhile((left) => left > 0, true),
  );
}

/** Why a form was refused. After too many attempts, it counts down to the next one. */
@Component({
  selector: 'tf-failure-notice',
  imports: [Notice, TranslocoPipe],
  template: `
    @if (failure(); as failure) {
      @if (!failure.retryAfterSeconds) {
        <tf-notice tone="error">{{ 'errors.' + failure.code | transloco }}</tf-notice>
      } @else if (secondsLeft() > 0) {
        <tf-notice tone="error">
          {{ 'common.tooManyAttempts' | transloco }}
          <strong role="timer" aria-live="off">{{ wait() }}</strong>
        </tf-notice>
      }
    }
  `,
  styles: ':host { display: contents } tf-notice { margin-bottom: 16px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FailureNotice {
  readonly failure = input.required<ApiFailure | null>();

  protected readonly secondsLeft = toSignal(
    toObservable(this.failure).pipe(switchMap((failure) => countDown(failure?.retryAfterSeconds ?? 0))),
    { initialValue: 0 },
  );
  protected readonly wait = computed(() => minutesAndSeconds(this.secondsLeft()));
}
