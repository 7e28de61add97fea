import { ChangeDetectionStrategy, Component, computed, DOCUMENT, inject, input, signal } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatButtonToggleModule } from '@angular/material/button-toggle';
import { MatIcon } from '@angular/material/icon';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { Router, RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ApiFailure } from '@teneffus/client';
import type { AssignmentDetail } from '@teneffus/contracts';
import { readPreference, writePreference } from '@teneffus/ui';
import { catchError, concat, EMPTY, exhaustMap, filter, interval, tap, throwError, timeout } from 'rxjs';
import type { Observable } from 'rxjs';
import { OpenClass } from '../../classes/open-class';
import { Loaded } from '../../core/remote';
import { EmptyState } from '../../shared/empty-state';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { Notice } from '../../shared/notice';
import { AssignmentFacts } from '../assignment-facts';
import { AssignmentMenu } from '../assignment-menu';
import { AssignmentsApi } from '../assignments-api';
import { MarkTable } from '../marks/mark-table';
import { MarkTables } from '../marks/mark-tables';
import { WorkBoard } from './work-board';

const REFRESH_MS = 3000;
const PATIENCE_MS = 10_000;

@Component({
  selector: 'tf-assignment-page',
  imports: [
    AssignmentFacts,
    AssignmentMenu,
    EmptyState,
    ErrorState,
    LoadingState,
    MarkTable,
    MatButton,
    MatButtonToggleModule,
    MatIcon,
    MatIconButton,
    MatSlideToggle,
    Notice,
    RouterLink,
    TranslocoPipe,
    WorkBoard,
  ],
  templateUrl: './assignment-page.html',
  styleUrl: '../heading.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AssignmentPage {
  readonly assignmentId = input.required<string>();

  private readonly api = inject(AssignmentsApi);
  private readonly tables = inject(MarkTables);
  private readonly router = inject(Router);
  private readonly document = inject(DOCUMENT);

  protected readonly schoolClass = inject(OpenClass).detail;
  protected readonly view = signal<'watch' | 'marks'>('watch');
  /** Remembered, so that reloading the page on a projector shows no mark. */
  protected readonly hidesMarks = signal(readPreference('hides-marks') === 'true');
  protected readonly isStale = signal(false);
  protected readonly assignment = new Loaded(this.assignmentId, (id) =>
    concat(this.api.get(id), this.refreshes(id)).pipe(tap(() => this.isStale.set(false))),
  );
  protected readonly table = computed(() => {
    const detail = this.assignment.value();
    return detail && this.tables.ofAssignment(this.schoolClass().name, detail);
  });

  protected hideMarks(isHidden: boolean): void {
    this.hidesMarks.set(isHidden);
    writePreference('hides-marks', String(isHidden));
  }

  protected leave(): void {
    void this.router.navigate(['/classes', this.schoolClass().id, 'assignments'], { replaceUrl: true });
  }

  /** A refresh that fails leaves the last figures on the screen, marked as old. */
  private refreshes(id: string): Observable<AssignmentDetail> {
    const fail = (failure: ApiFailure) => {
      this.isStale.set(true);
      return failure.code === 'not-found' ? throwError(() => failure) : EMPTY;
    };
    return interval(REFRESH_MS).pipe(
      filter(() => !this.document.hidden),
      exhaustMap(() => this.api.refresh(id).pipe(timeout(PATIENCE_MS), catchError(fail))),
    );
  }
}
