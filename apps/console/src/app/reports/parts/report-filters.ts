import { ChangeDetectionStrategy, Component, computed, inject, output } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatSelectModule } from '@angular/material/select';
import { Router, type Params } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_PAGE_SIZE } from '@teneffus/contracts';
import { AssignmentsApi } from '../../assignments/assignments-api';
import { OpenClass } from '../../classes/open-class';
import { Loaded } from '../../core/remote';
import { injectReportQuery, PERIODS } from '../report-query';

@Component({
  selector: 'tf-report-filters',
  imports: [MatIcon, MatIconButton, MatSelectModule, TranslocoPipe],
  template: `
    <mat-form-field subscriptSizing="dynamic">
      <mat-label>{{ 'reports.filters.period' | transloco }}</mat-label>
      <mat-select [value]="query().period" (valueChange)="choose({ period: $event })">
        @for (period of periods; track period) {
          <mat-option [value]="period">{{ 'reports.period.' + period | transloco }}</mat-option>
        }
      </mat-select>
    </mat-form-field>
    @if (assignments().length > 0 || query().assignmentId) {
      <mat-form-field subscriptSizing="dynamic" class="wide">
        <mat-label>{{ 'reports.filters.assignment' | transloco }}</mat-label>
        <mat-select
          [value]="query().assignmentId ?? ''"
          (valueChange)="choose({ assignment: $event || null, period: null })"
        >
          <mat-option value="">{{ 'reports.filters.everything' | transloco }}</mat-option>
          @for (assignment of assignments(); track assignment.id) {
            <mat-option [value]="assignment.id">{{ assignment.title }}</mat-option>
          }
        </mat-select>
      </mat-form-field>
    }
    <button matIconButton [attr.aria-label]="'reports.filters.refresh' | transloco" (click)="refresh.emit()">
      <mat-icon>refresh</mat-icon>
    </button>
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      gap: 8px;
    }
    mat-form-field {
      flex: 0 1 190px;
      min-width: 0;
    }
    .wide {
      flex-basis: 260px;
    }
  `,
  host: { class: 'tf-screen-only' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReportFilters {
  readonly refresh = output();

  private readonly router = inject(Router);
  private readonly api = inject(AssignmentsApi);
  private readonly listed = new Loaded(inject(OpenClass).id, (id) =>
    this.api.list(id, { page: 1, pageSize: MAX_PAGE_SIZE }),
  );

  protected readonly periods = PERIODS;
  protected readonly query = injectReportQuery();
  /** The candy game asks no questions. */
  protected readonly assignments = computed(
    () => this.listed.value()?.items.filter(({ game, isOpen }) => isOpen && game !== 'candy') ?? [],
  );

  protected choose(queryParams: Params): void {
    void this.router.navigate([], { queryParams, queryParamsHandling: 'merge', replaceUrl: true });
  }
}
