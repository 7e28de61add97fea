import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Loaded } from '../core/remote';
import { ErrorState } from '../shared/error-state';
import { LoadingState } from '../shared/loading-state';
import { LocalDatePipe } from '../shared/local-format';
import { PAGINATOR } from '../shared/paginator';
import { ServerApi } from './server-api';

const PAGE_SIZE = 10;

@Component({
  selector: 'tf-change-log',
  imports: [ErrorState, LoadingState, LocalDatePipe, PAGINATOR, TranslocoPipe],
  template: `
    <h2>{{ 'server.log.title' | transloco }}</h2>
    @if (log.failure(); as failure) {
      <tf-error-state [failure]="failure" (retry)="log.reload()" />
    } @else if (log.value(); as log) {
      @if (log.total > 0) {
        <ul class="tf-rows">
          @for (change of log.items; track change.id) {
            <li>
              <div class="grows">
                {{ 'server.log.kinds.' + change.kind | transloco }} <strong>{{ change.subject }}</strong>
                <small class="tf-muted">
                  @if (change.actor; as actor) {
                    <span [title]="actor.username">{{ actor.displayName }}</span>
                  } @else {
                    {{ 'server.log.operator' | transloco }}
                  }
                  · {{ change.at | localDate: 'dateTime' }}
                </small>
              </div>
            </li>
          }
        </ul>
      } @else {
        <p class="tf-muted">{{ 'server.log.none' | transloco }}</p>
      }
      @if (log.total > pageSize) {
        <mat-paginator
          hidePageSize
          [length]="log.total"
          [pageSize]="pageSize"
          [pageIndex]="page() - 1"
          (page)="page.set($event.pageIndex + 1)"
        />
      }
    } @else {
      <tf-loading-state />
    }
  `,
  styles: ':host { display: grid; gap: 4px }',
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChangeLog {
  private readonly api = inject(ServerApi);

  protected readonly pageSize = PAGE_SIZE;
  protected readonly page = signal(1);
  protected readonly log = new Loaded(this.page, (page) => this.api.changes({ page, pageSize: PAGE_SIZE }));
}
