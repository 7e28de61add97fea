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
import { MatTooltip } from '@angular/material/tooltip';
import { TranslocoPipe } from '@jsverse/transloco';
import { searchKey, type Language, type Question } from '@teneffus/questions';
import { answersInWords } from '../draft/answers';
import { GridModel } from './grid-model';

const keys = { tr: new WeakMap<Question, string>(), en: new WeakMap<Question, string>() };

function keyOf(row: Question, language: Language): string {
  const { prompt, choices = [], tags = [], explanation = '' } = row;
  const key =
    keys[language].get(row) ??
    searchKey([...answersInWords(row, language), prompt, ...choices, ...tags, explanation].join(' '));
  keys[language].set(row, key);
  return key;
}

/** Stands in for the browser's own search, which sees only the rows on screen. */
@Component({
  selector: 'tf-row-finder',
  imports: [MatIcon, MatIconButton, MatTooltip, TranslocoPipe],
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
      <button
        matIconButton
        [disabled]="count === 0"
        [matTooltip]="'sets.grid.selectFound' | transloco"
        [attr.aria-label]="'sets.grid.selectFound' | transloco"
        (click)="selectFound()"
      >
        <mat-icon>checklist</mat-icon>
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
  private readonly model = inject(GridModel);
  private readonly box = viewChild.required<ElementRef<HTMLInputElement>>('box');

  readonly found = output<number | null>();

  protected readonly sought = signal('');
  protected readonly position = signal(0);
  protected readonly matches = computed(() => {
    const [sought, language] = [this.sought(), this.model.language()];
    return sought
      ? this.model.rows().flatMap((row, index) => (keyOf(row, language).includes(sought) ? index : []))
      : [];
  });

  focus(): void {
    this.box().nativeElement.focus({ preventScroll: true });
    // On a low screen the toolbar scrolls away with the page.
    this.box().nativeElement.scrollIntoView({ block: 'nearest' });
  }

  protected search(text: string): void {
    this.sought.set(searchKey(text));
    this.show(0);
  }

  protected selectFound(): void {
    this.model.select(this.matches().flatMap((index) => this.model.rows()[index]?.id ?? []));
  }

  protected show(position: number): void {
    this.position.set(position);
    this.found.emit(this.matches()[position % this.matches().length] ?? null);
  }
}
