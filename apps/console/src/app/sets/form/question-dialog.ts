import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  effect,
  inject,
  viewChild,
} from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatIcon } from '@angular/material/icon';
import { MatTooltip } from '@angular/material/tooltip';
import { TranslocoPipe } from '@jsverse/transloco';
import { Store } from '@ngrx/store';
import { selectHistory } from '../draft/editor.feature';
import { isBlank } from '../draft/rows';
import { SaveStatus } from '../editor/save-status';
import { GridModel } from '../grid/grid-model';
import { commandFor } from '../grid/keys';
import { OpenQuestion } from './open-question';
import { QuestionForm } from './question-form';
import { QuestionPreview } from './question-preview';

/** The form and the preview of the question under the grid's cursor. A set that is not hers has only the preview. */
@Component({
  selector: 'tf-question-dialog',
  imports: [
    MatButton,
    MatDialogModule,
    MatIcon,
    MatIconButton,
    MatTooltip,
    QuestionForm,
    QuestionPreview,
    SaveStatus,
    TranslocoPipe,
  ],
  providers: [OpenQuestion],
  templateUrl: './question-dialog.html',
  styleUrl: './question-dialog.scss',
  host: {
    '(document:keydown)': 'onKey($event)',
    '(document:paste)': 'onPaste($event)',
    '(document:dragover)': 'onDragOver($event)',
    '(document:drop)': 'onDrop($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuestionDialog {
  private readonly history = inject(Store).selectSignal(selectHistory);
  private readonly form = viewChild(QuestionForm);
  private readonly changeDetector = inject(ChangeDetectorRef);

  protected readonly model = inject(GridModel);
  protected readonly open = inject(OpenQuestion);
  protected readonly isBlank = computed(() => isBlank(this.open.question()));

  protected readonly steps = computed(() => {
    const [index, count] = [this.open.index(), this.model.rows().length];
    return [
      { name: 'previous', icon: 'chevron_left', to: index - 1, enabled: index > 0 },
      { name: 'next', icon: 'chevron_right', to: index + 1, enabled: index + 1 < count },
    ];
  });

  /** A step without a cell changed the set's details, which she cannot see from here. */
  protected readonly travels = computed(() => [
    { name: 'undo' as const, enabled: this.history().past.length > 0 && this.history().present.cell !== null },
    { name: 'redo' as const, enabled: Boolean(this.history().future[0]?.cell) },
  ]);

  constructor() {
    const dialog = inject(MatDialogRef);
    effect(() => this.open.index() < 0 && dialog.close());
  }

  /** A run of questions tends to share its type, its tags and its time. */
  protected addAnother(): void {
    const { type, tags, seconds } = this.open.question();
    this.model.openNewForm({ type, tags, seconds, answers: [] });
    this.changeDetector.detectChanges();
    this.form()?.focus();
  }

  protected onKey(event: KeyboardEvent): void {
    const command = commandFor(event);
    const travel = this.travels().find(({ name }) => name === command);
    if (this.model.readOnly() || !(travel ?? command === 'insert')) return;
    event.preventDefault();
    // As in the grid: the fields must show her last keystroke before it is undone.
    this.changeDetector.detectChanges();
    if (travel?.enabled) this.model[travel.name]();
    else if (!travel && !this.isBlank()) this.addAnother();
  }

  /** Word and Excel put a picture of the copied text beside the text. */
  protected onPaste(event: ClipboardEvent): void {
    if (!event.clipboardData?.getData('text/plain')) this.attach(event, event.clipboardData);
  }

  protected onDrop(event: DragEvent): void {
    this.attach(event, event.dataTransfer);
  }

  protected onDragOver(event: DragEvent): void {
    if (!this.model.readOnly() && event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  private attach(event: Event, transfer: DataTransfer | null): void {
    const file = transfer?.files[0];
    if (!file || this.model.readOnly()) return;
    event.preventDefault();
    void this.open.attach(file);
  }
}
