import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_CLASS_NAME_LENGTH, type ClassDetail } from '@teneffus/contracts';
import type { Observable } from 'rxjs';
import { Submission } from '../core/remote';
import { FailureNotice } from '../shared/failure-notice';

export interface Naming {
  purpose: 'create' | 'restore';
  name: string;
  save: (name: string) => Observable<ClassDetail>;
}

/** Names a class that is new, or that comes back from the archive. Closes with the class. */
@Component({
  selector: 'tf-name-dialog',
  imports: [FailureNotice, FormsModule, MatButton, MatDialogModule, MatInputModule, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ 'classes.' + naming.purpose + '.title' | transloco }}</h2>
    <form #form="ngForm" (ngSubmit)="form.valid && save()">
      <mat-dialog-content class="tf-form">
        <p>{{ 'classes.' + naming.purpose + '.lead' | transloco }}</p>
        <mat-form-field>
          <mat-label>{{ 'classes.name' | transloco }}</mat-label>
          <input
            matInput
            name="name"
            required
            pattern=".*\\S.*"
            placeholder="5/A"
            autocomplete="off"
            [maxlength]="maxLength"
            [(ngModel)]="name"
          />
          <mat-error>{{ 'classes.nameMissing' | transloco }}</mat-error>
        </mat-form-field>
        <tf-failure-notice [failure]="submission.failure()" />
      </mat-dialog-content>
      <mat-dialog-actions align="end">
        <button matButton type="button" mat-dialog-close>{{ 'common.cancel' | transloco }}</button>
        <button matButton="filled">{{ 'classes.' + naming.purpose + '.confirm' | transloco }}</button>
      </mat-dialog-actions>
    </form>
  `,
  styleUrl: './form-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NameDialog {
  private readonly dialog = inject<MatDialogRef<NameDialog, ClassDetail>>(MatDialogRef);

  protected readonly naming = inject<Naming>(MAT_DIALOG_DATA);
  protected readonly name = signal(this.naming.name);
  protected readonly maxLength = MAX_CLASS_NAME_LENGTH;
  protected readonly submission = new Submission();

  protected save(): void {
    this.submission.send(this.naming.save(this.name()), (detail) => this.dialog.close(detail));
  }
}
