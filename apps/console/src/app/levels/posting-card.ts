import { HttpClient } from '@angular/common/http';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Posting } from '@teneffus/contracts';
import { filter, type Observable } from 'rxjs';
import { Loaded, Submission } from '../core/remote';
import { Confirmer } from '../shared/confirmer';
import { ErrorState } from '../shared/error-state';
import { LoadingState } from '../shared/loading-state';
import { Notifier } from '../shared/notifier';

const PATH = 'posted-scores';

@Component({
  selector: 'tf-posting-card',
  imports: [ErrorState, LoadingState, MatButton, TranslocoPipe],
  template: `
    @if (posting.value(); as found) {
      <ul class="tf-card tf-rows">
        <li>{{ 'levels.posting.lead' | transloco }}</li>
        <li>
          <strong class="grows">{{
            (found.isOpen ? 'levels.posting.isOpen' : 'levels.posting.isClosed') | transloco
          }}</strong>
          <button matButton="outlined" (click)="set(!found.isOpen)">
            {{ (found.isOpen ? 'levels.posting.close' : 'levels.posting.open') | transloco }}
          </button>
        </li>
        <li>
          <span class="grows">{{ 'levels.posting.count' | transloco: found }}</span>
          <button matButton [disabled]="found.count === 0" (click)="erase()">{{ 'common.delete' | transloco }}</button>
        </li>
      </ul>
    } @else if (posting.failure(); as failure) {
      <tf-error-state [failure]="failure" (retry)="posting.reload()" />
    } @else {
      <tf-loading-state />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PostingCard {
  private readonly http = inject(HttpClient);
  private readonly confirmer = inject(Confirmer);
  private readonly notifier = inject(Notifier);
  private readonly submission = new Submission((failure) => this.notifier.failure(failure));

  protected readonly posting = new Loaded(
    () => null,
    () => this.http.get<Posting>(PATH),
  );

  protected set(isOpen: boolean): void {
    this.send(this.http.put<Posting>(PATH, { isOpen }));
  }

  protected erase(): void {
    const texts = {
      title: 'levels.posting.eraseQuestion',
      message: 'levels.posting.eraseEffect',
      confirm: 'common.delete',
    };
    this.confirmer
      .ask({ ...texts, destructive: true })
      .pipe(filter(Boolean))
      .subscribe(() => this.send(this.http.delete<Posting>(PATH)));
  }

  private send(call: Observable<Posting>): void {
    this.submission.send(call, (posting) => this.posting.value.set(posting));
  }
}
