import { ChangeDetectionStrategy, Component, inject, signal, viewChild, type ElementRef } from '@angular/core';
import { FormsModule, type NgForm } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_PUPIL_NAME_LENGTH, MAX_SCHOOL_NUMBER_LENGTH, type ClassDetail, type Pupil } from '@teneffus/contracts';
import { Submission } from '../../core/remote';
import { FailureNotice } from '../../shared/failure-notice';
import { Notice } from '../../shared/notice';
import { ClassesApi } from '../classes-api';
import { fullName } from '../full-name';

export interface PupilEditing {
  classId: string;
  /** None to add pupils. One who has left is brought back, here because her number may have been taken. */
  pupil: Pupil | undefined;
  saved: (detail: ClassDetail) => void;
}

/** After adding a pupil it stays open for the next, so that a list can be typed straight through. */
@Component({
  selector: 'tf-pupil-dialog',
  imports: [FailureNotice, FormsModule, MatButton, MatDialogModule, MatInputModule, Notice, TranslocoPipe],
  templateUrl: './pupil-dialog.html',
  styleUrl: '../form-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilDialog {
  private readonly api = inject(ClassesApi);
  private readonly dialog = inject(MatDialogRef);
  private readonly editing = inject<PupilEditing>(MAT_DIALOG_DATA);
  private readonly pupil = this.editing.pupil;
  private readonly firstField = viewChild.required<ElementRef<HTMLInputElement>>('first');

  protected readonly purpose = this.pupil ? (this.pupil.hasLeft ? 'bringBack' : 'edit') : 'add';
  protected readonly number = signal(this.pupil?.number ?? '');
  protected readonly firstName = signal(this.pupil?.firstName ?? '');
  protected readonly lastName = signal(this.pupil?.lastName ?? '');
  protected readonly added = signal('');
  protected readonly maxNumberLength = MAX_SCHOOL_NUMBER_LENGTH;
  protected readonly maxNameLength = MAX_PUPIL_NAME_LENGTH;
  protected readonly submission = new Submission();

  protected save(form: NgForm): void {
    const name = { number: this.number(), firstName: this.firstName(), lastName: this.lastName() };
    const call = this.pupil
      ? this.api.updatePupil(this.pupil.id, { ...name, hasLeft: false })
      : this.api.addPupil(this.editing.classId, name);
    this.submission.send(call, (detail) => {
      this.editing.saved(detail);
      if (this.pupil) this.dialog.close();
      else this.makeReadyForNext(form, fullName(name));
    });
  }

  private makeReadyForNext(form: NgForm, added: string): void {
    this.added.set(added);
    // First, or the field that loses the focus would show as missing.
    this.firstField().nativeElement.focus();
    form.resetForm({ number: '', firstName: '', lastName: '' });
  }
}
