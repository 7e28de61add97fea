import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialog } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ClassSummary } from '@teneffus/contracts';
import { forkJoin } from 'rxjs';
import { Loaded } from '../../core/remote';
import { EmptyState } from '../../shared/empty-state';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { LocalDatePipe } from '../../shared/local-format';
import { PageHeader } from '../../shared/page-header';
import { ClassesApi } from '../classes-api';
import { openSharing } from '../sharing/sharing-dialog';
import { openYearEnd } from '../year-end/year-end-dialog';
import { TimeZoneCard } from './time-zone-card';

/** An admin's view of every class: who teaches it, and nothing of its pupils. */
@Component({
  selector: 'tf-school-classes-page',
  imports: [
    EmptyState,
    ErrorState,
    LoadingState,
    LocalDatePipe,
    MatButton,
    MatIcon,
    PageHeader,
    TimeZoneCard,
    TranslocoPipe,
  ],
  templateUrl: './school-classes-page.html',
  styles: 'strong, .tf-tag { margin-right: 8px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SchoolClassesPage {
  private readonly api = inject(ClassesApi);
  private readonly dialog = inject(MatDialog);

  protected readonly classes = new Loaded(
    () => null,
    () => forkJoin({ current: this.api.all('current', 'school'), archived: this.api.all('archived', 'school') }),
  );
  protected readonly rows = computed(() => {
    const classes = this.classes.value();
    return (classes && [...classes.current, ...classes.archived])?.map((schoolClass) => ({
      ...schoolClass,
      teacherNames: schoolClass.teachers.map(({ displayName }) => displayName).join(', '),
      isOrphan: schoolClass.teachers.every(({ disabled }) => disabled),
    }));
  });

  protected share(schoolClass: ClassSummary): void {
    openSharing(this.dialog, { schoolClass, reach: 'school' }).subscribe(() => this.classes.reload());
  }

  protected endYear(): void {
    const classes = this.classes.value()?.current ?? [];
    openYearEnd(this.dialog, { classes, reach: 'school' }).subscribe(() => this.classes.reload());
  }
}
