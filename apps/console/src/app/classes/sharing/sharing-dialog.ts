import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef, type MatDialog } from '@angular/material/dialog';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import type { ClassSummary, Colleague } from '@teneffus/contracts';
import { filter, map, type Observable } from 'rxjs';
import { Loaded, Submission } from '../../core/remote';
import { selectUser } from '../../core/session.state';
import { Avatar } from '../../shared/avatar';
import { Confirmer } from '../../shared/confirmer';
import { FailureNotice } from '../../shared/failure-notice';
import { ClassesApi, type Reach } from '../classes-api';

interface Sharing {
  schoolClass: ClassSummary;
  reach: Reach;
}

/** Each change is saved at once. Emits when the dialog closes: true if she has left the class. */
export function openSharing(dialog: MatDialog, data: Sharing): Observable<boolean> {
  return dialog.open(SharingDialog, { data, width: '32.5rem', autoFocus: 'dialog' }).afterClosed().pipe(map(Boolean));
}

@Component({
  selector: 'tf-sharing-dialog',
  imports: [Avatar, FailureNotice, MatButton, MatDialogModule, MatSelectModule, TranslocoPipe],
  templateUrl: './sharing-dialog.html',
  styles: `
    ul.tf-rows {
      margin-block: 8px;
    }
    strong {
      color: var(--mat-sys-on-surface);
    }
    .adding {
      display: flex;
      align-items: center;
      gap: 12px;
      padding-top: 8px;
    }
    mat-form-field {
      flex: 1;
      min-width: 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SharingDialog {
  private readonly api = inject(ClassesApi);
  private readonly dialog = inject<MatDialogRef<SharingDialog, boolean>>(MatDialogRef);
  private readonly confirmer = inject(Confirmer);

  protected readonly data = inject<Sharing>(MAT_DIALOG_DATA);
  protected readonly me = inject(Store).selectSignal(selectUser);
  protected readonly teachers = signal(this.data.schoolClass.teachers);
  protected readonly colleagues = new Loaded(
    () => null,
    () => this.api.colleagues(),
  );
  protected readonly others = computed(() =>
    this.colleagues.value()?.filter(({ id }) => !this.teachers().some((teacher) => teacher.id === id)),
  );
  protected readonly chosen = signal<Colleague | null>(null);
  protected readonly submission = new Submission();

  protected canGo({ id }: Colleague): boolean {
    return this.teachers().some((other) => other.id !== id && !other.disabled);
  }

  protected add(): void {
    const colleague = this.chosen();
    if (!colleague) return;
    this.set(colleague, true, () => {
      this.teachers.update((teachers) => [...teachers, { ...colleague, disabled: false }]);
      this.chosen.set(null);
    });
  }

  protected remove(teacher: Colleague): void {
    this.set(teacher, false, () => this.teachers.update((teachers) => teachers.filter(({ id }) => id !== teacher.id)));
  }

  protected leave(me: Colleague): void {
    this.confirmer
      .ask({
        title: 'classes.sharing.leave.question',
        message: 'classes.sharing.leave.effect',
        confirm: 'classes.sharing.leave.action',
        destructive: true,
      })
      .pipe(filter(Boolean))
      .subscribe(() => this.set(me, false, () => this.dialog.close(true)));
  }

  private set({ id: userId }: Colleague, teaches: boolean, done: () => void): void {
    this.submission.send(this.api.share(this.data.schoolClass.id, { userId, teaches }, this.data.reach), done);
  }
}
