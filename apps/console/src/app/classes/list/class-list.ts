import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialog } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { Router, RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ClassDetail } from '@teneffus/contracts';
import { forkJoin } from 'rxjs';
import { Loaded } from '../../core/remote';
import { EmptyState } from '../../shared/empty-state';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { PageHeader } from '../../shared/page-header';
import { ClassesApi } from '../classes-api';
import { NameDialog, type Naming } from '../name-dialog';
import { openDialog } from '../open-dialog';
import { openYearEnd } from '../year-end/year-end-dialog';
import { ClassCard } from './class-card';

@Component({
  selector: 'tf-class-list',
  imports: [ClassCard, EmptyState, ErrorState, LoadingState, MatButton, MatIcon, PageHeader, RouterLink, TranslocoPipe],
  templateUrl: './class-list.html',
  styles: `
    .cards {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
      gap: 16px;
    }
    h2 {
      margin: 32px 0 12px;
    }
    .shared {
      text-align: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassList {
  private readonly api = inject(ClassesApi);
  private readonly dialog = inject(MatDialog);
  private readonly router = inject(Router);

  protected readonly classes = new Loaded(
    () => null,
    () => forkJoin({ current: this.api.all('current'), archived: this.api.all('archived') }),
  );

  protected create(): void {
    const naming: Naming = { purpose: 'create', name: '', save: (name) => this.api.create({ name, pupils: [] }) };
    openDialog<ClassDetail>(this.dialog, NameDialog, naming).subscribe(
      ({ id }) => void this.router.navigate(['/classes', id, 'pupils']),
    );
  }

  protected endYear(): void {
    const classes = this.classes.value()?.current ?? [];
    openYearEnd(this.dialog, { classes, reach: 'mine' }).subscribe(() => this.classes.reload());
  }
}
