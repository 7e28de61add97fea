import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatDialog } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { MatMenuModule } from '@angular/material/menu';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { QUESTION_TYPES } from '@teneffus/questions';
import { Notifier } from '../../shared/notifier';
import { CopyQuestions } from '../copy/copy-questions';
import { applyEdit, countTags, type BulkEdit } from '../draft/bulk-edits';
import { GridActions } from '../draft/editor.actions';
import { selectSummary } from '../draft/editor.feature';
import { isBlank } from '../draft/rows';
import { timeLimits } from '../form/time-limits';
import { TYPE_ICONS } from '../form/type-icons';
import { GridModel } from '../grid/grid-model';
import { TagDialog, type TagDialogData } from './tag-dialog';

/** What can be done to the ticked rows. Each edit is one step to undo. */
@Component({
  selector: 'tf-selection-bar',
  imports: [MatButton, MatIcon, MatIconButton, MatMenuModule, TranslocoPipe],
  templateUrl: './selection-bar.html',
  styleUrl: './selection-bar.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SelectionBar {
  private readonly store = inject(Store);
  private readonly dialog = inject(MatDialog);
  private readonly notifier = inject(Notifier);
  private readonly copyQuestions = inject(CopyQuestions);
  private readonly summary = this.store.selectSignal(selectSummary);

  protected readonly model = inject(GridModel);
  protected readonly timeLimits = timeLimits();

  protected readonly written = computed(() => this.model.selectedRows().filter((row) => !isBlank(row)));

  /** Read only while the menu is open. */
  protected readonly types = computed(() =>
    QUESTION_TYPES.map((type) => ({ type, icon: TYPE_ICONS[type], count: this.countChanged({ kind: 'type', type }) })),
  );

  protected apply(edit: BulkEdit): void {
    const before = this.model.rows();
    this.store.dispatch(GridActions.rowsEdited({ ids: [...this.model.selected()], edit }));
    const count = this.model.rows().filter((row, index) => row !== before[index]).length;
    const kept = this.model.selected().size - count;
    this.notifier.show(kept > 0 ? 'sets.bulk.partlyChanged' : 'sets.bulk.changed', { count, kept });
  }

  protected editTags(): void {
    const data = { inSet: countTags(this.model.rows()), selected: countTags(this.model.selectedRows()) };
    this.dialog
      .open<TagDialog, TagDialogData, BulkEdit | ''>(TagDialog, { data, width: '28.75rem' })
      .afterClosed()
      .subscribe((edit) => edit && this.apply(edit));
  }

  protected copy(): void {
    void this.copyQuestions.toSet(this.written(), { id: this.summary()?.id, language: this.model.language() });
  }

  private countChanged(edit: BulkEdit): number {
    return this.model.selectedRows().filter((row) => applyEdit(row, edit, this.model.language()) !== row).length;
  }
}
