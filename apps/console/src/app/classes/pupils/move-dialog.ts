import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatRadioModule } from '@angular/material/radio';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ClassDetail, ClassSummary, Pupil } from '@teneffus/contracts';
import { map } from 'rxjs';
import { Loaded, Submission } from '../../core/remote';
import { FailureNotice } from '../../shared/failure-notice';
import { LoadingState } from '../../shared/loading-state';
import { Notice } from '../../shared/notice';
import { Notifier } from '../../shared/notifier';
import { ClassesApi } from '../classes-api';
import { fullName } from '../full-name';

export interface Moving {
  classId: string;
  pupils: Pupil[];
}

/** Closes with the class that they have left. */
@Component({
  selector: 'tf-move-dialog',
  imports: [
    FailureNotice,
    FormsModule,
    LoadingState,
    MatButton,
    MatDialogModule,
    MatRadioModule,
    Notice,
    TranslocoPipe,
  ],
  template: `
    <h2 mat-dialog-title id="move-title">{{ 'classes.move.action' | transloco }}</h2>
    <form (ngSubmit)="save()">
      <mat-dialog-content class="tf-form">
        <h3>{{ names }}</h3>
        <p>{{ 'classes.move.lead' | transloco }}</p>
        @if (others.value(); as others) {
          <mat-radio-group name="to" aria-labelledby="move-title" [(ngModel)]="target">
            @for (other of others; track other.id) {
              <mat-radio-button [value]="other">{{ other.name }}</mat-radio-button>
            }
          </mat-radio-group>
          @if (others.length === 0) {
            <tf-notice>{{ 'classes.move.nowhere' | transloco }}</tf-notice>
          }
        } @else if (!others.failure()) {
          <tf-loading-state />
        }
        <tf-failure-notice [failure]="submission.failure() ?? others.failure()" />
      </mat-dialog-content>
      <mat-dialog-actions align="end">
        <button matButton type="button" mat-dialog-close>{{ 'common.cancel' | transloco }}</button>
        <button matButton="filled" [disabled]="!target()">{{ 'classes.move.confirm' | transloco }}</button>
      </mat-dialog-actions>
    </form>
  `,
  styleUrl: '../form-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MoveDialog {
  private readonly api = inject(ClassesApi);
  private readonly dialog = inject<MatDialogRef<MoveDialog, ClassDetail>>(MatDialogRef);
  private readonly notifier = inject(Notifier);
  private readonly moving = inject<Moving>(MAT_DIALOG_DATA);

  protected readonly names = this.moving.pupils.map(fullName).join(', ');
  protected readonly others = new Loaded(
    () => this.moving.classId,
    (from) => this.api.all().pipe(map((classes) => classes.filter(({ id }) => id !== from))),
  );
  protected readonly target = signal<ClassSummary | null>(null);
  protected readonly submission = new Submission();

  protected save(): void {
    const target = this.target();
    if (!target) return;
    const pupilIds = this.moving.pupils.map(({ id }) => id);
    this.submission.send(this.api.movePupils(this.moving.classId, { pupilIds, toClassId: target.id }), (detail) => {
      this.notifier.show('classes.move.done', { count: pupilIds.length, name: target.name });
      this.dialog.close(detail);
    });
  }
}
