import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import { ALL_SHEETS, columnLetter, type DraftChange, type Preview } from '@teneffus/formats';
import { inShownOrder, type ImportProfile } from './import-profile';

/** Where the data is: which sheet, under which header, in which columns. */
@Component({
  selector: 'tf-layout-choices',
  imports: [MatIcon, MatIconButton, MatSelectModule, TranslocoPipe],
  templateUrl: './layout-choices.html',
  styles: `
    :host,
    .fields {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 14px 12px;
    }
    .fields {
      flex: 2 1 340px;
      column-gap: 4px;
      min-width: 0;
    }
    mat-form-field {
      flex: 1 1 130px;
      min-width: 0;
    }
    .many {
      flex-basis: 100%;

      mat-form-field {
        flex-basis: 190px;
      }
    }
    small {
      display: block;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LayoutChoices {
  readonly preview = input.required<Preview>();
  readonly profile = input.required<ImportProfile>();
  readonly changed = output<DraftChange>();

  protected readonly allSheets = ALL_SHEETS;
  protected readonly fields = computed(() => inShownOrder(this.preview().fields, this.profile()));
  protected readonly choiceLetters = computed(() => (this.preview().choiceColumns ?? []).map(columnLetter).join(', '));

  protected swap(): void {
    const [first, second] = this.preview().fields;
    if (!first || !second) return;
    const [from, to] = first.column === null ? [second, first] : [first, second];
    this.changed.emit({ type: 'column', field: to.name, column: from.column });
  }
}
