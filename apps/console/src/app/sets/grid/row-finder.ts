import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  output,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { searchKey, type Question } from '@teneffus/questions';
import { textOf } from '../draft/rows';
import { GridModel } from './grid-model';

const keys = new WeakMap<Question, string>();

function keyOf(row: Question): string {
  const key = keys.get(row) ?? searchKey(`${textOf(row, 'word')} ${row.prompt}`);
  keys.set(row, key);
  return key;
}

/** Stands in for the browser's own search, which sees only the rows on screen. */
@Component({
  selector: 'tf-row-finder',
  imports: [MatIcon, MatIconButton, TranslocoPipe],
  template: `
    <mat-icon class="lens">search</mat-icon>
    <input
      #box
      type="search"
      [placeholder]="'sets.grid.find' | transloco"
      [attr.aria-label]="'sets.grid.find' | transloco"
      (input)="search(box.value)"
      (keydown.enter)="show(position() + 1)"
    />
    @if (sought()) {
      @let count = matches().length;
      <span role="status">{{ count > 0 ? (position() % count) + 1 : 0 }}/{{ count }}</span>
      <button
        matIconButton
        [disabled]="count === 0"
        [attr.aria-label]="'sets.grid.findNext' | transloco"
        (click)="show(position() + 1)"
      >
        <mat-icon>expand_more</mat-icon>
      </button>
    }
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      min-width: 0;
      border-radius: 24px;
      background: var(--mat-sys-surface-container);
      color: var(--mat-sys-on-surface-variant);
    }
    :host(:focus-within) {
      box-shadow: inset 0 0 0 2px var(--mat-sys-primary);
    }
    .lens {
      flex: none;
      margin-left: 12px;
    }
    input {
      flex: 1;
      width: 0;
      height: 48px;
      padding: 0 8px;
      border: 0;
      outline: 0;
      background: none;
      color: var(--mat-sys-on-surface);
      font: inherit;
    }
    span {
      font-size: 14px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RowFinder {
  private readonly rows = inject(GridModel).rows;
  private readonly box = viewChild.required<ElementRef<HTMLInputElement>>('box');

  readonly found = output<number | null>();

  protected readonly sought = signal('');
  protected readonly position = signal(0);
  protected readonly matches = computed(() => {
    const sought = this.sought();
    return sought ? this.rows().flatMap((row, index) => (keyOf(row).includes(sought) ? index : [])) : [];
  });

  focus(): void {
    this.box().nativeElement.focus({ preventScroll: true });
  }

  protected search(text: string): void {
    this.sought.set(searchKey(text));
    this.show(0);
  }

  protected show(position: number): void {
    this.position.set(position);
    this.found.emit(this.matches()[position % this.matches().length] ?? null);
  }
}
