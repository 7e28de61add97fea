import {
  afterNextRender,
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { asapScheduler, filter, finalize, map, observeOn, takeLast, tap } from 'rxjs';
import { scaledPx } from '../../shared/scaled-px';
import { selectReview, selectSoughtCell } from '../draft/editor.feature';
import type { Cell } from '../draft/rows';
import { SelectionBar } from '../bulk/selection-bar';
import { GridIntake } from './grid-intake';
import { GridModel } from './grid-model';
import { GridRow } from './grid-row';
import { GridToolbar } from './grid-toolbar';
import { cellAfterKey, commandFor, type Command } from './keys';
import { readPaste } from './read-paste';
import { dragHeights } from './row-drag';
import { RowWindow } from './row-window';

type Field = HTMLInputElement | HTMLTextAreaElement;

/** Leaves room for the next row, and for a phone's menu or a notice at the foot of the screen. */
const FOOT_PX = 130;

function fieldOf({ target }: Event): Field | null {
  return target instanceof HTMLElement && target.dataset['column'] ? (target as Field) : null;
}

/** The rows of the open set. What it contains stays in sight with the toolbar. */
@Component({
  selector: 'tf-set-grid',
  imports: [GridRow, GridToolbar, RowWindow, SelectionBar, TranslocoPipe],
  templateUrl: './set-grid.html',
  styleUrl: './set-grid.scss',
  host: { '(keydown)': 'onKey($event)', '(document:paste)': 'onPaste($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetGrid {
  private readonly store = inject(Store);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly changeDetector = inject(ChangeDetectorRef);
  private readonly destroyRef = inject(DestroyRef);
  private readonly intake = inject(GridIntake);
  private readonly rowWindow = viewChild.required(RowWindow);
  private readonly toolbar = viewChild.required(GridToolbar);
  private readonly bar = viewChild.required<ElementRef<HTMLElement>>('bar');

  protected readonly model = inject(GridModel);
  protected readonly review = this.store.selectSignal(selectReview);
  protected readonly foundId = signal<string | null>(null);
  protected readonly drag = signal<{ id: string; gap: number } | null>(null);

  /** The rows near the screen, and the cursor's wherever it is, so that scrolling never takes the focus away. */
  protected readonly drawn = computed(() => {
    const indexes = new Set([...this.rowWindow().indexes(), this.model.cursor()?.row ?? 0]);
    return [...indexes]
      .sort((a, b) => a - b)
      .flatMap((index) => {
        const row = this.model.shownRows()[index];
        return row ? { index, row } : [];
      });
  });

  constructor() {
    afterNextRender(() => {
      if (this.model.rows().length === 0) this.goTo({ row: 0, column: 'answer' });
      this.store
        .select(selectSoughtCell)
        .pipe(filter(Boolean), observeOn(asapScheduler), takeUntilDestroyed(this.destroyRef))
        .subscribe((cell) => this.goTo(cell));
    });
  }

  /** Draws at once, so that the very next keystroke lands in the new cell. */
  goTo(cell: Cell): void {
    this.model.putCursor(cell);
    const cursor = this.model.cursor();
    if (!cursor || this.model.isFormOpen()) return;
    this.changeDetector.detectChanges();
    const field = this.element.querySelector<Field>(`[data-row="${cursor.row}"] [data-column="${cursor.column}"]`);
    field?.focus({ preventScroll: true });
    field?.setSelectionRange(field.value.length, field.value.length);
    this.reveal(cursor.row);
  }

  protected showFound(row: number | null): void {
    this.foundId.set(this.model.rows()[row ?? -1]?.id ?? null);
    if (row !== null) this.reveal(row);
  }

  protected onKey(event: KeyboardEvent): void {
    const field = fieldOf(event);
    const isSearching = event.target instanceof HTMLInputElement && event.target.type === 'search';
    if (event.isComposing || isSearching) return;

    const command = commandFor(event);
    const cursor = this.model.cursor();
    if (command) {
      // Otherwise typing that is undone within one frame looks like no change, and stays in its field.
      this.changeDetector.detectChanges();
      if (this.run(command)) event.preventDefault();
    } else if (field && cursor) {
      const caret = { atStart: field.selectionEnd === 0, atEnd: field.selectionStart === field.value.length };
      const next = cellAfterKey(event, cursor, caret, this.model.shownRows().length - 1);
      if (!next) return;
      event.preventDefault();
      this.model.clearSelection();
      this.goTo(next);
    }
  }

  protected onPaste(event: ClipboardEvent): void {
    const field = fieldOf(event);
    const isOnPage = event.target instanceof Element && event.target.matches('body, main, h1');
    if (this.model.readOnly() || this.model.isFormOpen() || !(field ?? isOnPage)) return;
    const cell = (field && this.model.cursor()) ?? { row: this.model.rows().length, column: 'answer' };
    const paste = readPaste(event.clipboardData?.getData('text/plain') ?? '', cell.column);
    event.preventDefault();
    if (paste.kind !== 'text') {
      this.intake.paste(paste, cell);
    } else if (field?.readOnly) {
      this.intake.paste({ kind: 'column', texts: [{ answer: paste.text }] }, cell);
    } else if (field && paste.text !== '') {
      field.setRangeText(paste.text, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
      field.dispatchEvent(new Event('input'));
    }
  }

  protected startDrag(event: PointerEvent, id: string): void {
    if (event.button !== 0) return;
    event.preventDefault();
    dragHeights(event, () => this.barBottom())
      .pipe(
        map((y) => Math.max(0, Math.min(this.model.rows().length, Math.round(this.rowWindow().rowAt(y))))),
        tap((gap) => this.drag.set({ id, gap })),
        takeLast(1),
        finalize(() => this.drag.set(null)),
        takeUntilDestroyed(this.destroyRef),
      )
      .subscribe((gap) => this.model.drop(id, gap));
  }

  /** False when the key is left to the field. */
  private run(command: Command): boolean {
    const hasSelection = this.model.selected().size > 0;
    if (command === 'escape') {
      if (hasSelection) this.model.clearSelection();
      else this.toolbar().focus();
      return true;
    }
    const onlyLooks = command === 'openForm' || command === 'selectUp' || command === 'selectDown';
    if ((this.model.readOnly() && !onlyLooks) || (command === 'delete' && !hasSelection)) return false;
    if (command === 'moveUp' || command === 'moveDown') this.model.nudge(command === 'moveUp' ? 'up' : 'down');
    else if (command === 'selectUp' || command === 'selectDown') this.selectToward(command === 'selectUp' ? -1 : 1);
    else this.model[command]();
    return true;
  }

  private selectToward(step: number): void {
    const from = this.model.cursor() ?? { row: 0, column: 'answer' };
    const row = Math.max(0, from.row + step);
    this.model.extendSelection(row, from.row);
    this.goTo({ ...from, row });
  }

  private reveal(row: number): void {
    const bar = this.bar().nativeElement;
    const top = getComputedStyle(bar).position === 'sticky' ? bar.offsetHeight : 0;
    this.rowWindow().reveal(row, top, (visualViewport?.height ?? innerHeight) - scaledPx(FOOT_PX));
  }

  private barBottom(): number {
    return this.bar().nativeElement.getBoundingClientRect().bottom;
  }
}
