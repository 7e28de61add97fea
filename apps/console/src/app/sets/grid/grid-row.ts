import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { letterCount } from '@teneffus/games/word';
import type { Language, Question } from '@teneffus/questions';
import type { Hint } from '../draft/review';
import { textOf } from '../draft/rows';
import { GridModel } from './grid-model';

@Component({
  selector: 'tf-grid-row',
  imports: [MatIcon, TranslocoPipe],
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
  readonly hint = input.required<Hint | undefined>();
  readonly language = input.required<Language>();
  readonly grabbed = output<PointerEvent>();

  protected readonly word = computed(() => textOf(this.row(), 'word'));
  protected readonly letters = computed(() => letterCount(this.word()));
  protected readonly isSpare = computed(() => this.index() >= this.model.rows().length);
  protected readonly isSelected = computed(() => this.model.selected().has(this.row().id));

  protected tick({ shiftKey }: MouseEvent, box: HTMLInputElement): void {
    if (shiftKey) this.model.extendSelection(this.index());
    else this.model.toggle(this.index());
    // The click has already flipped the box, even if the row stays selected.
    box.checked = this.isSelected();
  }
}
