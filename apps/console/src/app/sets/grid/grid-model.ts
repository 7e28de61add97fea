import { computed, inject, Injectable, linkedSignal, signal } from '@angular/core';
import { Store } from '@ngrx/store';
import { randomId } from '@teneffus/client';
import { MAX_QUESTIONS_PER_SET, type Question, type QuestionContent } from '@teneffus/questions';
import { Notifier } from '../../shared/notifier';
import { GridActions } from '../draft/editor.actions';
import { selectLanguage, selectReadOnly, selectRows, selectSelectedIds } from '../draft/editor.feature';
import { blankRow, withChange, type Cell, type Column } from '../draft/rows';

/** The grid's cursor, and the edits that the keyboard, the toolbar, the rows and the form all share. */
@Injectable()
export class GridModel {
  private readonly store = inject(Store);
  private readonly notifier = inject(Notifier);
  private readonly selectedIds = this.store.selectSignal(selectSelectedIds);
  /** By id, so that the cursor stays with its row when another tab's rows arrive above it. */
  private readonly focused = signal<{ id: string; column: Column } | null>(null);
  private anchorRow = 0;

  readonly rows = this.store.selectSignal(selectRows);
  readonly language = this.store.selectSignal(selectLanguage);
  /** The form shows the cursor's row. */
  readonly isFormOpen = signal(false);
  readonly readOnly = this.store.selectSignal(selectReadOnly);
  readonly selected = computed(() => new Set(this.selectedIds()));
  readonly selectedRows = computed(() => this.rows().filter(({ id }) => this.selected().has(id)));

  /** The empty row at the end. Typing makes it a real row with the same id, so its field keeps the focus. */
  private readonly spareRow = linkedSignal<Question[], Question>({
    source: this.rows,
    computation: (rows, previous) =>
      previous && !rows.some(({ id }) => id === previous.value.id) ? previous.value : blankRow(randomId()),
  });
  readonly shownRows = computed(() =>
    this.readOnly() || this.rows().length >= MAX_QUESTIONS_PER_SET ? this.rows() : this.rows().concat(this.spareRow()),
  );

  readonly cursor = computed((): Cell | null => {
    const focused = this.focused();
    const row = this.shownRows().findIndex(({ id }) => id === focused?.id);
    return focused && row >= 0 ? { row, column: focused.column } : null;
  });

  /** What moving and deleting act on: the ticked rows, or else the cursor's. */
  readonly targetIds = computed(() => {
    const cursorRow = this.rows()[this.cursor()?.row ?? -1];
    return this.selectedIds().length > 0 || !cursorRow ? this.selectedIds() : [cursorRow.id];
  });

  putCursor({ row, column }: Cell): void {
    const id = this.shownRows()[Math.min(row, this.shownRows().length - 1)]?.id;
    this.focused.set(id === undefined ? null : { id, column });
  }

  openForm(row = this.cursor()?.row ?? 0): void {
    this.putCursor({ row, column: this.cursor()?.column ?? 'prompt' });
    this.isFormOpen.set(this.cursor() !== null);
  }

  /** Opens the form on the spare row, which starts with these fields. */
  openNewForm(start: Partial<QuestionContent> = {}): void {
    if (this.shownRows() === this.rows()) return this.notifier.show('sets.grid.full');
    this.spareRow.set(withChange(blankRow(randomId()), start));
    this.openForm(this.rows().length);
  }

  closeForm(): void {
    this.isFormOpen.set(false);
    this.spareRow.update(({ id }) => blankRow(id));
  }

  type(cell: Cell, text: string): void {
    this.store.dispatch(GridActions.cellTyped({ cell, text, newId: this.spareRow().id }));
  }

  undo(): void {
    this.store.dispatch(GridActions.undoPressed());
  }

  redo(): void {
    this.store.dispatch(GridActions.redoPressed());
  }

  insert(): void {
    const row = Math.min((this.cursor()?.row ?? -1) + 1, this.rows().length);
    if (this.shownRows() === this.rows()) this.notifier.show('sets.grid.full');
    else this.store.dispatch(GridActions.rowInserted({ row, newId: randomId() }));
  }

  nudge(direction: 'up' | 'down'): void {
    const cell = this.cursor() ?? { row: 0, column: 'answer' };
    this.store.dispatch(GridActions.rowsNudged({ ids: this.targetIds(), direction, cell }));
  }

  /** Dragging a ticked row takes the other ticked rows along. */
  drop(id: string, gap: number): void {
    this.store.dispatch(GridActions.rowsDropped({ ids: this.selected().has(id) ? this.selectedIds() : [id], gap }));
  }

  delete(): void {
    const ids = this.targetIds();
    this.store.dispatch(GridActions.rowsDeleted({ ids }));
    this.notifier.show('sets.grid.rowsDeleted', { count: ids.length });
  }

  toggle(row: number): void {
    this.anchorRow = row;
    const id = this.rows()[row]?.id ?? '';
    const ids = this.selectedIds();
    this.select(this.selected().has(id) ? ids.filter((other) => other !== id) : [...ids, id]);
  }

  /** Selects from where the selection began, or from `start` if there is none yet. */
  extendSelection(row: number, start = row): void {
    if (this.selected().size === 0) this.anchorRow = start;
    const range = this.rows().slice(Math.min(row, this.anchorRow), Math.max(row, this.anchorRow) + 1);
    this.select(range.map(({ id }) => id));
  }

  selectAll(): void {
    this.select(this.rows().map(({ id }) => id));
  }

  clearSelection(): void {
    if (this.selected().size > 0) this.select([]);
  }

  select(ids: string[]): void {
    this.store.dispatch(GridActions.rowsSelected({ ids }));
  }
}
