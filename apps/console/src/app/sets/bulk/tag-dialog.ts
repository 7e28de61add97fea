import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { TranslocoPipe } from '@jsverse/transloco';
import type { BulkEdit, TagCount } from '../draft/bulk-edits';
import { TagField } from '../form/tag-field';

export interface TagDialogData {
  inSet: TagCount[];
  selected: TagCount[];
}

/** Closes with one tag to add to the ticked rows, or to take off them. */
@Component({
  selector: 'tf-tag-dialog',
  imports: [MatButton, MatDialogModule, TagField, TranslocoPipe],
  template: `
    <h2 mat-dialog-title>{{ 'sets.bulk.tagTitle' | transloco }}</h2>
    <mat-dialog-content>
      <tf-tag-field
        [tags]="tags"
        [known]="data.inSet"
        (added)="dialog.close({ kind: 'addTag', tag: $event })"
        (removed)="dialog.close({ kind: 'removeTag', tag: $event })"
      />
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button matButton mat-dialog-close>{{ 'common.cancel' | transloco }}</button>
    </mat-dialog-actions>
  `,
  styles: 'tf-tag-field { padding-top: 8px }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TagDialog {
  protected readonly dialog = inject<MatDialogRef<TagDialog, BulkEdit>>(MatDialogRef);
  protected readonly data = inject<TagDialogData>(MAT_DIALOG_DATA);
  protected readonly tags = this.data.selected.map(({ tag }) => tag);
}
