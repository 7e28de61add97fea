import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { daySchema, type MarksQuery } from '@teneffus/contracts';
import { OpenClass } from '../../classes/open-class';
import { Loaded } from '../../core/remote';
import { EmptyState } from '../../shared/empty-state';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { Notice } from '../../shared/notice';
import { AssignmentsApi } from '../assignments-api';
import { MarkTable } from './mark-table';
import { MarkTables } from './mark-tables';

/** The marks of all of a class's assignments, or of those due in a term. */
@Component({
  selector: 'tf-marks-page',
  imports: [
    EmptyState,
    ErrorState,
    LoadingState,
    MarkTable,
    MatIcon,
    MatIconButton,
    MatInputModule,
    Notice,
    RouterLink,
    TranslocoPipe,
  ],
  template: `
    <header>
      <a matIconButton class="tf-screen-only" routerLink=".." [attr.aria-label]="'assignments.list.title' | transloco">
        <mat-icon>arrow_back</mat-icon>
      </a>
      <div>
        <h2>{{ schoolClass().name }} · {{ 'assignments.marks.title' | transloco }}</h2>
      </div>
      @for (end of ends; track end) {
        <mat-form-field subscriptSizing="dynamic" class="tf-screen-only">
          <mat-label>{{ 'assignments.marks.' + end | transloco }}</mat-label>
          <input #field matInput type="date" (change)="limit(end, field.value)" />
        </mat-form-field>
      }
    </header>
    @let shown = sheet.value();
    @if (sheet.failure(); as failure) {
      <tf-error-state [failure]="failure" (retry)="sheet.reload()" />
    } @else if (shown?.total === 0) {
      <tf-empty-state icon="grading" [heading]="'assignments.marks.none' | transloco" />
    } @else if (shown && table(); as table) {
      @let count = shown.assignments.length;
      @if (shown.total > count) {
        <tf-notice tone="warning">{{ 'assignments.marks.cut' | transloco: { count, total: shown.total } }}</tf-notice>
      }
      <tf-mark-table [table]="table" />
    } @else {
      <tf-loading-state />
    }
  `,
  styleUrl: '../heading.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MarksPage {
  private readonly api = inject(AssignmentsApi);
  private readonly tables = inject(MarkTables);
  private readonly query = signal<MarksQuery>({});

  protected readonly schoolClass = inject(OpenClass).detail;
  protected readonly ends = ['from', 'to'] as const;
  protected readonly sheet = new Loaded(this.query, (query) => this.api.marks(this.schoolClass().id, query));
  protected readonly table = computed(() => {
    const sheet = this.sheet.value();
    return sheet && this.tables.ofClass(this.schoolClass().name, sheet);
  });

  /** A year that is half typed limits nothing. */
  protected limit(end: keyof MarksQuery, text: string): void {
    const day = daySchema.safeParse(text).data;
    this.query.update((query) => (query[end] === day ? query : { ...query, [end]: day }));
  }
}
