import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef, type MatDialog } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_CLASS_NAME_LENGTH, yearEndSchema, type ClassMove, type ClassSummary } from '@teneffus/contracts';
import type { Observable } from 'rxjs';
import { Submission } from '../../core/remote';
import { FailureNotice } from '../../shared/failure-notice';
import { Notice } from '../../shared/notice';
import { Notifier } from '../../shared/notifier';
import { ClassesApi, type Reach } from '../classes-api';
import { openDialog } from '../open-dialog';
import { FATES, propose } from './proposal';

interface EndingYear {
  classes: ClassSummary[];
  reach: Reach;
}

/** Emits once the classes have changed. */
export function openYearEnd(dialog: MatDialog, data: EndingYear): Observable<true> {
  return openDialog(dialog, YearEndDialog, data, '42.5rem');
}

@Component({
  selector: 'tf-year-end-dialog',
  imports: [
    FailureNotice,
    FormsModule,
    MatButton,
    MatDialogModule,
    MatInputModule,
    MatSelectModule,
    Notice,
    TranslocoPipe,
  ],
  templateUrl: './year-end-dialog.html',
  styleUrl: './year-end-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class YearEndDialog {
  private readonly api = inject(ClassesApi);
  private readonly dialog = inject<MatDialogRef<YearEndDialog, true>>(MatDialogRef);
  private readonly notifier = inject(Notifier);
  private readonly sent = signal<ClassMove[]>([]);

  protected readonly data = inject<EndingYear>(MAT_DIALOG_DATA);
  protected readonly fates = FATES;
  protected readonly maxLength = MAX_CLASS_NAME_LENGTH;
  protected readonly submission = new Submission();
  protected readonly rows = this.data.classes.map((schoolClass) => {
    const { fate, nextName, reason } = propose(schoolClass, Date.now());
    return { id: schoolClass.id, name: schoolClass.name, reason, fate: signal(fate), nextName: signal(nextName) };
  });
  protected readonly moves = computed(() =>
    this.rows.flatMap(({ id, name, fate, nextName }) =>
      fate() === 'stay' ? [] : { id, from: name, to: fate() === 'up' ? nextName() : null },
    ),
  );
  protected readonly isReady = computed(() => yearEndSchema.safeParse({ classes: this.moves() }).success);
  protected readonly takenNames = computed(() => {
    const failure = this.submission.failure();
    const paths = failure?.code === 'class-name-taken' ? failure.issues?.map(({ path }) => path) : [];
    const refused = this.sent().filter((_, place) => paths?.includes(`classes.${place}.to`));
    return [...new Set(refused.map(({ to }) => to))].join(', ');
  });

  protected save(): void {
    this.sent.set(this.moves());
    this.submission.send(this.api.endYear(this.sent(), this.data.reach), () => {
      this.notifier.show('classes.yearEnd.done');
      this.dialog.close(true);
    });
  }
}
