import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { TranslocoPipe } from '@jsverse/transloco';
import { filter } from 'rxjs';
import { Loaded, Submission } from '../core/remote';
import { Confirmer } from '../shared/confirmer';
import { ErrorState } from '../shared/error-state';
import { LoadingState } from '../shared/loading-state';
import { LocalDatePipe } from '../shared/local-format';
import { Notifier } from '../shared/notifier';
import { PAGINATOR } from '../shared/paginator';
import type { ContentWorkspace } from './content-workspace';

const PAGE_SIZE = 20;

@Component({
  selector: 'tf-version-history',
  imports: [ErrorState, LoadingState, LocalDatePipe, MatButton, PAGINATOR, TranslocoPipe],
  template: `
    @if (versions.failure(); as failure) {
      <tf-error-state [failure]="failure" (retry)="versions.reload()" />
    } @else if (versions.value(); as found) {
      <ul class="tf-card tf-rows">
        @for (entry of found.items; track entry.version) {
          <li>
            <div class="grows">
              <strong>{{ 'publishing.version' | transloco: entry }}</strong>
              @if (entry.restoredFrom) {
                · {{ 'publishing.restoredFrom' | transloco: entry }}
              } @else if (entry.note) {
                · {{ entry.note }}
              }
              <small class="tf-muted">
                {{ entry.publishedBy ?? ('publishing.builtIn' | transloco) }} ·
                {{ entry.publishedAt | localDate: 'dateTime' }} ·
                {{ sizeText() | transloco: { count: entry.size } }}
              </small>
            </div>
            @if (entry.version === workspace().loaded.value()?.version) {
              <span class="tf-tag tf-tone-success">{{ 'publishing.live' | transloco }}</span>
            } @else {
              <button matButton (click)="rollBack(entry.version)">
                {{ 'publishing.rollBack.action' | transloco }}
              </button>
            }
          </li>
        }
      </ul>
      @if (found.total > pageSize) {
        <mat-paginator
          hidePageSize
          [length]="found.total"
          [pageSize]="pageSize"
          [pageIndex]="page() - 1"
          (page)="page.set($event.pageIndex + 1)"
        />
      }
    } @else {
      <tf-loading-state />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class VersionHistory {
  readonly workspace = input.required<
    Pick<ContentWorkspace<unknown>, 'versions' | 'rollBack'> & { loaded: { value(): { version: number } | null } }
  >();
  /** The key of a text that counts what a version holds. */
  readonly sizeText = input.required<string>();
  readonly rollBackText = input('publishing.rollBack.effect');

  private readonly confirmer = inject(Confirmer);
  private readonly notifier = inject(Notifier);
  private readonly submission = new Submission((failure) => this.notifier.failure(failure));

  protected readonly pageSize = PAGE_SIZE;
  protected readonly page = signal(1);
  protected readonly versions = new Loaded(
    () => ({ page: this.page(), latest: this.workspace().loaded.value()?.version }),
    ({ page }) => this.workspace().versions({ page, pageSize: PAGE_SIZE }),
  );

  protected rollBack(version: number): void {
    const texts = {
      title: 'publishing.rollBack.question',
      message: this.rollBackText(),
      confirm: 'publishing.rollBack.action',
    };
    this.confirmer
      .ask({ ...texts, values: { version } })
      .pipe(filter(Boolean))
      .subscribe(() =>
        this.submission.send(this.workspace().rollBack(version), () => this.notifier.show('publishing.published')),
      );
  }
}
