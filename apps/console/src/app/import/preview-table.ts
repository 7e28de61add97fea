import { ChangeDetectionStrategy, Component, computed, ElementRef, inject, input, output } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { TranslocoPipe } from '@jsverse/transloco';
import {
  PREVIEW_PAGE_SIZE,
  type DraftChange,
  type Preview,
  type PreviewCell,
  type PreviewRow,
  type Problem,
} from '@teneffus/formats';
import { LocalNumberPipe } from '../shared/local-format';
import { PAGINATOR } from '../shared/paginator';
import { CellEditor } from './cell-editor';
import type { ImportProfile } from './import-profile';
import { ProblemTextPipe } from './problem-text';
import { QuestionCells } from './question-cells';
import type { FilePictures } from './reader-messages';

const QUESTION_HEADINGS = ['clue', 'word', 'type'];

/** One page of rows as they will be imported, each with its problems. */
@Component({
  selector: 'tf-preview-table',
  imports: [
    CellEditor,
    LocalNumberPipe,
    MatIcon,
    MatIconButton,
    PAGINATOR,
    MatSlideToggle,
    ProblemTextPipe,
    QuestionCells,
    TranslocoPipe,
  ],
  templateUrl: './preview-table.html',
  styleUrl: './preview-table.scss',
  host: { '[style.--field-widths]': 'profile().fieldWidths' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PreviewTable {
  readonly preview = input.required<Preview>();
  readonly profile = input.required<ImportProfile>();
  readonly pictures = input.required<FilePictures>();
  readonly changed = output<DraftChange>();

  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected readonly pageSize = PREVIEW_PAGE_SIZE;
  protected readonly texts = computed(() => `import.kinds.${this.profile().kind}`);
  protected readonly holdsQuestions = computed(() => this.profile().kind === 'questions');
  protected readonly isDocument = computed(() => this.preview().fields.length === 0);
  protected readonly headingKeys = computed(() => {
    const names = this.holdsQuestions() ? QUESTION_HEADINGS : this.preview().fields.map(({ name }) => name);
    return names.map((name) => `${this.texts()}.fields.${name}`);
  });

  /** The row itself asks for a missing key. A note under it would vanish at her tap, and move the next question. */
  protected notedProblems({ problems, choices }: PreviewRow): Problem[] {
    return problems.filter(({ code }) => code !== 'no-key' || choices.length === 0);
  }

  protected mend(row: number, { column }: PreviewCell, text: string): void {
    if (column !== null) this.changed.emit({ type: 'cell', row, column, text });
  }

  protected turnTo(page: number): void {
    this.changed.emit({ type: 'page', page });
    this.element.scrollIntoView();
  }
}
