import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { letterCount } from '@teneffus/games/word';
import { hasMaths, toKey, type Question } from '@teneffus/questions';
import { RichText } from '@teneffus/ui/questions';
import { answersInWords, isTyped } from '../draft/answers';
import { faultHint, wordHint } from '../draft/review';
import { GridModel } from './grid-model';
import { RowKind } from './row-kind';

@Component({
  selector: 'tf-grid-row',
  imports: [MatIcon, RichText, RowKind, TranslocoPipe],
  templateUrl: './grid-row.html',
  styleUrl: './grid-row.scss',
  host: {
    role: 'row',
    '[attr.aria-rowindex]': 'index() + 1',
    '[attr.aria-selected]': 'isSelected()',
    '[attr.data-row]': 'index()',
    '[style.--index]': 'index()',
    '[class.spare]': 'isSpare()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GridRow {
  protected readonly model = inject(GridModel);

  readonly row = input.required<Question>();
  readonly index = input.required<number>();
  readonly isWordList = input.required<boolean>();
  /** The index of an earlier row with the same word. */
  readonly repeated = input.required<number | undefined>();
  readonly grabbed = output<PointerEvent>();

  private readonly typedAnswer = signal('');

  protected readonly hasMaths = hasMaths;
  protected readonly isTyped = computed(() => isTyped(this.row()));
  protected readonly isSpare = computed(() => this.index() >= this.model.rows().length);
  protected readonly isSelected = computed(() => this.model.selected().has(this.row().id));
  protected readonly hint = computed(
    () => faultHint(this.row()) ?? (this.isWordList() ? wordHint(this.row(), this.repeated()) : null),
  );

  /** The first of the typed answers, or all the right choices. A number stays as she typed it: `3,` is not yet `3`. */
  protected readonly answer = computed(() => {
    const [row, language] = [this.row(), this.model.language()];
    if (row.type === 'number' && toKey(this.typedAnswer(), language) === row.answers[0]) return this.typedAnswer();
    const words = answersInWords(row, language);
    return this.isTyped() ? (words[0] ?? '') : words.join('; ');
  });

  protected readonly badge = computed(() => {
    const { type, answers, tolerance } = this.row();
    if (this.isTyped() && answers.length > 1) return `+${answers.length - 1}`;
    if (type === 'number' && tolerance) return '±';
    return type === 'text' && this.isWordList() ? letterCount(this.answer()) : 0;
  });

  protected typeAnswer(text: string): void {
    this.typedAnswer.set(text);
    this.model.type({ row: this.index(), column: 'answer' }, text);
  }

  /** An answer that is picked cannot be typed over, so trying to leads to the form. */
  protected openIfPicked(event: Event): void {
    const isLetter = event instanceof KeyboardEvent && event.key.length === 1 && !event.ctrlKey && !event.metaKey;
    if (this.isTyped() || !(isLetter || event.type === 'click')) return;
    event.preventDefault();
    this.model.openForm(this.index());
  }

  protected tick({ shiftKey }: MouseEvent, box: HTMLInputElement): void {
    if (shiftKey) this.model.extendSelection(this.index());
    else this.model.toggle(this.index());
    // The click has already flipped the box, even if the row stays selected.
    box.checked = this.isSelected();
  }
}
