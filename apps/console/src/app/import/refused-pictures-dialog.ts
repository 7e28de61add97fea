import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { TranslocoPipe } from '@jsverse/transloco';
import type { FailureCode } from '@teneffus/client';
import { RichText } from '@teneffus/ui/questions';

export interface RefusedPicture {
  prompt: string;
  cause: FailureCode;
}

@Component({
  selector: 'tf-refused-pictures-dialog',
  imports: [MatButton, MatDialogModule, RichText, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ 'import.refused.title' | transloco: { count: refused.length } }}</h2>
    <mat-dialog-content>
      <p>{{ 'import.refused.lead' | transloco: { count: refused.length } }}</p>
      <ul class="tf-rows">
        @for (picture of refused; track $index) {
          <li>
            <span class="grows">
              <strong><tf-rich-text [text]="picture.prompt" /></strong>
              <small>{{ 'errors.' + picture.cause | transloco }}</small>
            </span>
          </li>
        }
      </ul>
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button matButton="filled" mat-dialog-close>{{ 'common.close' | transloco }}</button>
    </mat-dialog-actions>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RefusedPicturesDialog {
  protected readonly refused = inject<RefusedPicture[]>(MAT_DIALOG_DATA);
}
