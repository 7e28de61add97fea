import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon } from './icon';

/** Enters digits by touch, or from a keyboard where there is one. */
@Component({
  selector: 'tf-keypad',
  imports: [Icon, TranslocoPipe],
  template: `
    @for (digit of digits; track digit) {
      <button type="button" class="tf-button" [disabled]="disabled()" (click)="add(digit)">{{ digit }}</button>
    }
    <button
      type="button"
      class="tf-button quiet"
      [attr.aria-label]="'ui.clear' | transloco"
      [disabled]="disabled()"
      (click)="value.set('')"
    >
      <tf-icon name="cross" />
    </button>
    <button type="button" class="tf-button" [disabled]="disabled()" (click)="add('0')">0</button>
    <button
      type="button"
      class="tf-button quiet"
      [attr.aria-label]="'ui.erase' | transloco"
      [disabled]="disabled()"
      (click)="erase()"
    >
      <tf-icon name="erase" />
    </button>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      gap: 0.9rem 0.7rem;
    }
    button {
      font-size: var(--tf-key-size, 2.2rem);
    }
  `,
  host: { '(document:keydown)': 'onKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Keypad {
  readonly value = model('');
  readonly maxLength = input.required<number>();
  readonly disabled = input(false);

  protected readonly digits = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

  protected add(digit: string): void {
    this.value.update((value) => (value + digit).slice(0, this.maxLength()));
  }

  protected erase(): void {
    this.value.update((value) => value.slice(0, -1));
  }

  protected onKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (this.disabled() || ctrlKey || metaKey) return;
    if (/^\d$/.test(key)) this.add(key);
    if (key === 'Backspace') this.erase();
  }
}
