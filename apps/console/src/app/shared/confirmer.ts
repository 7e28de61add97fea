import { ChangeDetectionStrategy, Component, inject, Injectable } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialog, MatDialogModule } from '@angular/material/dialog';
import { TranslocoPipe } from '@jsverse/transloco';
import { map, type Observable } from 'rxjs';

/** `title`, `message` and `confirm` are keys of texts, and `values` fills them. */
export interface Confirmation {
  title: string;
  message: string;
  confirm: string;
  values?: Record<string, unknown>;
  destructive?: boolean;
}

@Component({
  selector: 'tf-confirm-dialog',
  imports: [MatButton, MatDialogModule, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ question.title | transloco: question.values }}</h2>
    <mat-dialog-content>{{ question.message | transloco: question.values }}</mat-dialog-content>
    <mat-dialog-actions align="end">
      <button matButton [mat-dialog-close]="false">{{ 'common.cancel' | transloco }}</button>
      <button matButton="filled" [class.tf-danger]="question.destructive" [mat-dialog-close]="true">
        {{ question.confirm | transloco: question.values }}
      </button>
    </mat-dialog-actions>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ConfirmDialog {
  protected readonly question = inject<Confirmation>(MAT_DIALOG_DATA);
}

@Injectable({ providedIn: 'root' })
export class Confirmer {
  private readonly dialog = inject(MatDialog);

  /** Emits once: true when she agrees. */
  ask(question: Confirmation): Observable<boolean> {
    return this.dialog
      .open(ConfirmDialog, { data: question, role: 'alertdialog', width: '28.75rem' })
      .afterClosed()
      .pipe(map((answer) => answer === true));
  }
}
