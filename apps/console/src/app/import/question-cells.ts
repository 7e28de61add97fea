import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, output } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { columnLetter, type DraftChange, type PreviewCell, type PreviewRow } from '@teneffus/formats';
import type { QuestionContent } from '@teneffus/questions';
import { RichText } from '@teneffus/ui/questions';
import { CellEditor } from './cell-editor';
import { FilePicture } from './file-picture';
import type { FilePictures } from './reader-messages';

/** One row as the question that it will be. A table's key is typed in its cell, and a document's is tapped. */
@Component({
  selector: 'tf-question-cells',
  imports: [CellEditor, FilePicture, MatIcon, MatIconButton, RichText, TranslocoPipe],
  templateUrl: './question-cells.html',
  styleUrl: './question-cells.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuestionCells {
  readonly row = input.required<PreviewRow>();
  /** The row's name, which begins each of its labels. */
  readonly place = input.required<string>();
  readonly isDocument = input.required<boolean>();
  readonly pictures = input.required<FilePictures>();
  readonly changed = output<DraftChange>();

  protected readonly letterOf = columnLetter;
  protected readonly question = computed(() => this.row().item as QuestionContent | null);
  protected readonly isRemoved = computed(() => this.row().state === 'removed');
  protected readonly hasTappedKey = computed(() => this.isDocument() && this.row().choices.length > 0);
  /** Some templates have no key, but a column for the right choice. */
  protected readonly answer = computed(() => {
    const { cells, choices } = this.row();
    return choices.some(({ column }) => column !== null && column === cells[0]?.column) ? undefined : cells[0];
  });
  protected readonly lacksKey = computed(() => !this.row().choices.some(({ isRight }) => isRight));
  protected readonly isRewording = linkedSignal({ source: this.hasTappedKey, computation: () => false });

  protected mend({ column }: PreviewCell, text: string): void {
    if (column !== null) this.changed.emit({ type: 'cell', row: this.row().id, column, text });
  }

  protected tap(choice: number): void {
    this.changed.emit({ type: 'key', row: this.row().id, choice });
  }
}
