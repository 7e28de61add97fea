import { HttpClient } from '@angular/common/http';
import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Entry, Page, PageQuery } from '@teneffus/contracts';
import { filter } from 'rxjs';
import { Submission } from '../core/remote';
import { Confirmer } from '../shared/confirmer';
import { EmptyState } from '../shared/empty-state';
import { LocalDatePipe, LocalNumberPipe } from '../shared/local-format';
import { Notifier } from '../shared/notifier';
import { PAGINATOR } from '../shared/paginator';

@Component({
  selector: 'tf-entry-list',
  imports: [EmptyState, LocalDatePipe, LocalNumberPipe, MatButton, PAGINATOR, TranslocoPipe],
  template: `
    @if (board().items.length > 0) {
      <ol class="tf-card tf-rows">
        @for (entry of board().items; track entry.id) {
          <li>
            <strong class="rank">{{ entry.rank }}</strong>
            <div class="grows">
              <strong>{{ entry.nickname }}</strong>
              <small class="tf-muted"
                >{{ reachText() | transloco: { count: entry.reach } }} ·
                {{ entry.rankedAt | localDate: 'dateTime' }}</small
              >
            </div>
            <strong>{{ entry.score | localNumber }}</strong>
            <button matButton (click)="remove(entry)">{{ 'leaderboards.remove.action' | transloco }}</button>
          </li>
        }
      </ol>
    } @else {
      <tf-empty-state
        icon="leaderboard"
        [heading]="'leaderboards.none' | transloco"
        [message]="'leaderboards.noneHint' | transloco"
      />
    }
    @if (board().total > query().pageSize || query().page > 1) {
      <mat-paginator
        hidePageSize
        [length]="board().total"
        [pageSize]="query().pageSize"
        [pageIndex]="query().page - 1"
        (page)="paged.emit($event.pageIndex + 1)"
      />
    }
  `,
  styles: '.rank { min-width: 28px; color: var(--mat-sys-primary); font-size: 20px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EntryList {
  readonly board = input.required<Page<Entry>>();
  readonly query = input.required<PageQuery>();
  /** The key of a text for an entry's reach. */
  readonly reachText = input.required<string>();
  /** The key of a text that says what removing does. */
  readonly effectText = input('leaderboards.remove.effect');
  readonly paged = output<number>();
  readonly removed = output();

  private readonly http = inject(HttpClient);
  private readonly confirmer = inject(Confirmer);
  private readonly notifier = inject(Notifier);
  private readonly submission = new Submission((failure) => this.notifier.failure(failure));

  protected remove({ id, nickname }: Entry): void {
    const texts = {
      title: 'leaderboards.remove.question',
      message: this.effectText(),
      confirm: 'leaderboards.remove.action',
    };
    this.confirmer
      .ask({ ...texts, values: { nickname }, destructive: true })
      .pipe(filter(Boolean))
      .subscribe(() => this.submission.send(this.http.delete(`leaderboard-entries/${id}`), () => this.removed.emit()));
  }
}
