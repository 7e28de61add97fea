import { ChangeDetectionStrategy, Component, input, linkedSignal, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatProgressBar } from '@angular/material/progress-bar';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Preview } from '@teneffus/formats';
import { Notice } from '../shared/notice';
import { FileProblems } from './file-problems';
import type { ImportSession } from './import-session';
import { LayoutChoices } from './layout-choices';
import { PreviewTable } from './preview-table';
import { ProblemTextPipe } from './problem-text';
import { RepeatsNotice } from './repeats-notice';
import { SourcePicker } from './source-picker';

/** The way in for any kind of file: choosing a source, then its preview. */
@Component({
  selector: 'tf-import-panel',
  imports: [
    FileProblems,
    LayoutChoices,
    MatButton,
    MatIcon,
    MatProgressBar,
    Notice,
    PreviewTable,
    ProblemTextPipe,
    RepeatsNotice,
    SourcePicker,
    TranslocoPipe,
  ],
  templateUrl: './import-panel.html',
  styleUrl: './import-panel.scss',
  // The whole window takes a drop. Beside a smaller target, the browser would leave the page to show the file.
  host: {
    '(document:dragover)': 'dragOver($event)',
    '(document:dragleave)': 'dragLeave($event)',
    '(document:drop)': 'drop($event)',
    '(document:paste)': 'paste($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ImportPanel {
  readonly session = input.required<ImportSession>();

  protected readonly dragging = signal(false);
  /** Many column choices would push the rows out of sight, so they fold when a header has named them all. */
  protected readonly isFolded = linkedSignal<Preview | null, boolean>({
    source: () => this.session().preview(),
    computation: (preview, before) => {
      if (!preview) return true;
      if (before?.value === false) return false;
      if (this.session().profile.needsNoColumns) return preview.counts.imported > 0 && preview.problems.length === 0;
      const { fields, choiceColumns, sheets, headerRow } = preview;
      const areMany = fields.length + (choiceColumns?.length ?? 0) > 2;
      return areMany && sheets.length < 2 && headerRow !== null && fields.every(({ column }) => column !== null);
    },
  });

  protected dragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.dragging.set(true);
  }

  protected dragLeave({ relatedTarget }: DragEvent): void {
    if (!relatedTarget) this.dragging.set(false);
  }

  protected drop(event: DragEvent): void {
    this.dragging.set(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void this.session().openFile(file);
  }

  protected paste({ target, clipboardData }: ClipboardEvent): void {
    if (this.session().preview() || target instanceof HTMLTextAreaElement) return;
    // Text comes first, because Excel also copies a picture of the cells.
    const text = clipboardData?.getData('text/plain');
    const file = clipboardData?.files[0];
    if (text) void this.session().openText(text);
    else if (file) void this.session().openFile(file);
  }
}
