import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatRadioModule } from '@angular/material/radio';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ClassDetail, Pupil } from '@teneffus/contracts';
import { PACES } from '@teneffus/questions';
import { Submission } from '../../core/remote';
import { FailureNotice } from '../../shared/failure-notice';
import { ClassesApi } from '../classes-api';
import { fullName } from '../full-name';

/** The only place in the console that shows a pupil's own settings. */
@Component({
  selector: 'tf-own-settings-dialog',
  imports: [FailureNotice, FormsModule, MatButton, MatDialogModule, MatRadioModule, MatSlideToggle, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ name }}</h2>
    <form (ngSubmit)="save()">
      <mat-dialog-content class="tf-form">
        <p>{{ 'classes.own.lead' | transloco }}</p>
        <h3 id="own-pace">{{ 'classes.own.pace' | transloco }}</h3>
        <mat-radio-group name="pace" aria-labelledby="own-pace" [(ngModel)]="pace">
          @for (pace of paces; track pace) {
            <mat-radio-button [value]="pace">{{ 'classes.own.paces.' + pace | transloco }}</mat-radio-button>
          }
        </mat-radio-group>
        <mat-slide-toggle name="largeText" [(ngModel)]="largeText">{{
          'classes.own.largeText' | transloco
        }}</mat-slide-toggle>
        <mat-slide-toggle name="fewerChoices" [(ngModel)]="fewerChoices">{{
          'classes.own.fewerChoices' | transloco
        }}</mat-slide-toggle>
        <tf-failure-notice [failure]="submission.failure()" />
      </mat-dialog-content>
      <mat-dialog-actions align="end">
        <button matButton type="button" mat-dialog-close>{{ 'common.cancel' | transloco }}</button>
        <button matButton="filled">{{ 'common.save' | transloco }}</button>
      </mat-dialog-actions>
    </form>
  `,
  styleUrl: '../form-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OwnSettingsDialog {
  private readonly api = inject(ClassesApi);
  private readonly dialog = inject<MatDialogRef<OwnSettingsDialog, ClassDetail>>(MatDialogRef);
  private readonly pupil = inject<Pupil>(MAT_DIALOG_DATA);

  protected readonly name = fullName(this.pupil);
  protected readonly paces = Object.keys(PACES);
  protected readonly pace = signal(this.pupil.settings.pace);
  protected readonly largeText = signal(this.pupil.settings.largeText);
  protected readonly fewerChoices = signal(this.pupil.settings.fewerChoices);
  protected readonly submission = new Submission();

  protected save(): void {
    const settings = { pace: this.pace(), largeText: this.largeText(), fewerChoices: this.fewerChoices() };
    this.submission.send(this.api.updatePupil(this.pupil.id, { settings }), (detail) => this.dialog.close(detail));
  }
}
