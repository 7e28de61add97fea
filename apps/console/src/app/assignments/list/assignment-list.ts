import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { OpenClass } from '../../classes/open-class';
import { Loaded } from '../../core/remote';
import { EmptyState } from '../../shared/empty-state';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { PAGINATOR } from '../../shared/paginator';
import { Assigner } from '../assigner';
import { AssignmentMenu } from '../assignment-menu';
import { AssignmentsApi } from '../assignments-api';
import { AssignmentRow } from './assignment-row';

@Component({
  selector: 'tf-assignment-list',
  imports: [
    AssignmentMenu,
    AssignmentRow,
    EmptyState,
    ErrorState,
    LoadingState,
    MatButton,
    MatIcon,
    PAGINATOR,
    RouterLink,
    TranslocoPipe,
  ],
  templateUrl: './assignment-list.html',
  styles: '.rows { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AssignmentList {
  private readonly api = inject(AssignmentsApi);
  private readonly assigner = inject(Assigner);

  protected readonly schoolClass = inject(OpenClass).detail;
  protected readonly pageSize = 15;
  protected readonly page = signal(1);
  protected readonly assignments = new Loaded(this.page, (page) =>
    this.api.list(this.schoolClass().id, { page, pageSize: this.pageSize }),
  );

  protected async assign(): Promise<void> {
    if ((await this.assigner.assign({ classId: this.schoolClass().id })).length > 0) this.assignments.reload();
  }

  protected afterDelete(): void {
    if (this.assignments.value()?.items.length === 1) this.page.update((page) => Math.max(1, page - 1));
    this.assignments.reload();
  }
}
