import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Question } from '@teneffus/questions';
import { TYPE_ICONS } from '../form/type-icons';

const MARKS = [
  { name: 'picture', icon: 'image' },
  { name: 'explanation', icon: 'lightbulb' },
  { name: 'tags', icon: 'sell' },
  { name: 'seconds', icon: 'timer' },
] as const;

/** A row's type and what else it holds, on the button that opens its form. Plain icons, as rows are drawn by the dozen. */
@Component({
  selector: 'tf-row-kind',
  imports: [TranslocoPipe],
  template: `
    <button tabindex="-1" (click)="opened.emit()">
      <span class="unseen">{{ 'sets.grid.open' | transloco: { number: number() } }}</span>
      <span class="type" [class]="row().type">
        <i class="material-icons-round" aria-hidden="true">{{ icons[row().type] }}</i>
        <span class="name">{{ 'sets.shortTypes.' + row().type | transloco }}</span>
        <i class="material-icons-round opens" aria-hidden="true">chevron_right</i>
      </span>
      <span class="marks">
        @for (mark of marks(); track mark.name) {
          @let label = 'sets.grid.marks.' + mark.name | transloco;
          <i class="material-icons-round" role="img" [title]="label" [attr.aria-label]="label">{{ mark.icon }}</i>
        }
      </span>
    </button>
  `,
  styles: `
    @use 'columns';
    button {
      position: relative;
      display: grid;
      place-content: center;
      justify-items: center;
      width: 100%;
      height: 100%;
      padding: 0;
      border: 0;
      background: none;
      color: var(--mat-sys-on-surface-variant);
      font: 700 13px / 26px var(--tf-font);
      cursor: pointer;
    }
    .type,
    .marks {
      display: flex;
      align-items: center;
      gap: 4px;
    }
    .type {
      padding: 0 9px;
      border-radius: 13px;
      background: var(--mat-sys-surface-container);
    }
    button:hover .type {
      box-shadow: inset 0 0 0 1px;
    }
    .choice {
      background: #e3e6ff;
      color: #252e96;
    }
    .boolean {
      background: #e0f6ea;
      color: #0b5c34;
    }
    .number {
      background: #dff1fd;
      color: #0d5483;
    }
    i {
      font-size: 16px;
      line-height: 26px;
    }
    .opens {
      margin-inline: -3px -5px;
    }
    .marks i {
      font-size: 15px;
      line-height: 19px;
    }
    .unseen {
      @include columns.unseen;
    }
    @media (max-width: columns.$stacked) {
      .name {
        @include columns.unseen;
      }
      .type {
        padding-inline: 7px;
      }
      .marks {
        gap: 0;
      }
      .marks i {
        font-size: 12px;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RowKind {
  readonly row = input.required<Question>();
  readonly number = input.required<number>();
  readonly opened = output();

  protected readonly icons = TYPE_ICONS;
  protected readonly marks = computed(() =>
    MARKS.filter(({ name }) => (name === 'tags' ? this.row().tags?.length : this.row()[name])),
  );
}
