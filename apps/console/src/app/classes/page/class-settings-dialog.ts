import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { MatSliderModule } from '@angular/material/slider';
import { TranslocoPipe } from '@jsverse/transloco';
import { AIM, MAX_CLASS_NAME_LENGTH, type ClassDetail } from '@teneffus/contracts';
import { Submission } from '../../core/remote';
import { FailureNotice } from '../../shared/failure-notice';
import { ClassesApi } from '../classes-api';

@Component({
  selector: 'tf-class-settings-dialog',
  imports: [
    FailureNotice,
    FormsModule,
    MatButton,
    MatDialogModule,
    MatInputModule,
    MatSliderModule,
    MatSlideToggle,
    TranslocoPipe,
  ],
  template: `
    <h2 mat-dialog-title>{{ 'classes.settings.title' | transloco }}</h2>
    <form #form="ngForm" (ngSubmit)="form.valid && save()">
      <mat-dialog-content class="tf-form">
        <mat-form-field>
          <mat-label>{{ 'classes.name' | transloco }}</mat-label>
          <input
            matInput
            name="name"
            required
            pattern=".*\\S.*"
            autocomplete="off"
            [maxlength]="maxLength"
            [(ngModel)]="name"
          />
          <mat-error>{{ 'classes.nameMissing' | transloco }}</mat-error>
        </mat-form-field>
        <tf-failure-notice [failure]="submission.failure()" />
        <h3 id="class-aim">{{ 'classes.settings.aim' | transloco: { aim: aim() } }}</h3>
        <mat-slider showTickMarks step="5" [min]="limits.min" [max]="limits.max">
          <input
            matSliderThumb
            aria-labelledby="class-aim"
            [value]="aim()"
            (input)="aim.set(thumb.value)"
            #thumb="matSliderThumb"
          />
        </mat-slider>
        <p>{{ 'classes.settings.aimHint' | transloco: limits }}</p>
        <mat-slide-toggle name="leaderboard" [(ngModel)]="showsLeaderboard">{{
          'classes.settings.leaderboard' | transloco
        }}</mat-slide-toggle>
        <p>{{ 'classes.settings.leaderboardHint' | transloco }}</p>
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
export class ClassSettingsDialog {
  private readonly api = inject(ClassesApi);
  private readonly dialog = inject<MatDialogRef<ClassSettingsDialog, ClassDetail>>(MatDialogRef);
  private readonly before = inject<ClassDetail>(MAT_DIALOG_DATA);

  protected readonly name = signal(this.before.name);
  protected readonly aim = signal(this.before.aim);
  protected readonly showsLeaderboard = signal(this.before.showsLeaderboard);
  protected readonly limits = AIM;
  protected readonly maxLength = MAX_CLASS_NAME_LENGTH;
  protected readonly submission = new Submission();

  protected save(): void {
    // An untouched name is not sent, or it would undo a colleague's move to the next year.
    const renaming = this.name() !== this.before.name && { name: this.name() };
    const change = { ...renaming, aim: this.aim(), showsLeaderboard: this.showsLeaderboard() };
    this.submission.send(this.api.update(this.before.id, change), (detail) => this.dialog.close(detail));
  }
}
