import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import { MAX_NOTE_LENGTH } from '@teneffus/contracts';
import { Submission } from '../core/remote';
import { FailureNotice } from '../shared/failure-notice';
import { Notifier } from '../shared/notifier';
import type { ContentWorkspace } from './content-workspace';

/** The body of a dialog that publishes a draft. Its content says what will change. */
@Component({
  selector: 'tf-publish-form',
  imports: [FailureNotice, MatButton, MatDialogModule, MatInputModule, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ 'publishing.publishQuestion' | transloco }}</h2>
    <mat-dialog-content>
      <ng-content />
      <mat-form-field subscriptSizing="dynamic">
        <mat-label>{{ 'publishing.note' | transloco }}</mat-label>
        <input #note matInput [attr.maxlength]="maxNoteLength" />
      </mat-form-field>
      <tf-failure-notice [failure]="submission.failure()" />
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button matButton mat-dialog-close>{{ 'common.cancel' | transloco }}</button>
      <button matButton="filled" [disabled]="isBlocked()" (click)="publish(note.value)">
        {{ 'publishing.publish' | transloco }}
      </button>
    </mat-dialog-actions>
  `,
  styles: ':host { display: contents } mat-form-field { width: 100%; margin-block: 16px 4px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PublishForm {
  readonly workspace = input.required<Pick<ContentWorkspace<unknown>, 'publish'>>();
  readonly isBlocked = input(false);

  private readonly dialog = inject(MatDialogRef);
  private readonly notifier = inject(Notifier);

  protected readonly submission = new Submission();
  protected readonly maxNoteLength = MAX_NOTE_LENGTH;

  protected publish(note: string): void {
    this.submission.send(this.workspace().publish(note), () => {
      this.notifier.show('publishing.published');
      this.dialog.close();
    });
  }
}
