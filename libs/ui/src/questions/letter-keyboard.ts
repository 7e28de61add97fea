import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { ALPHABETS, upperCase, type Language } from '@teneffus/questions';
import { Icon } from '../icon';
import { takeKey, typedKey } from './typed-key';

/** Emits a capital letter or other character, a space, `Backspace` or `Enter`, from its keys or a real keyboard's. */
@Component({
  selector: 'tf-letter-keyboard',
  imports: [Icon, TranslocoPipe],
  template: `
    <div [lang]="language()">
      @for (key of keys(); track key) {
        <button type="button" tabindex="-1" [disabled]="disabled()" (click)="pressed.emit(key)">{{ key }}</button>
      }
      <button
        type="button"
        class="quiet action"
        tabindex="-1"
        [attr.aria-label]="'question.erase' | transloco"
        [disabled]="disabled()"
        (click)="pressed.emit('Backspace')"
      >
        <tf-icon name="erase" />
      </button>
      @if (hasSpace()) {
        <button
          type="button"
          class="quiet action wide"
          tabindex="-1"
          [disabled]="disabled()"
          (click)="pressed.emit(' ')"
        >
          {{ 'question.space' | transloco }}
        </button>
      }
      <button
        type="button"
        class="gold action wide"
        tabindex="-1"
        [disabled]="disabled()"
        (click)="pressed.emit('Enter')"
      >
        {{ enterLabel() || ('question.submit' | transloco) }}
      </button>
    </div>
  `,
  styles: `
    @use 'keys';

    :host {
      display: block;
      container-type: inline-size;
    }
    div {
      --gap: 2px;
      --columns: 7;
      --key: calc((100% + var(--gap)) / var(--columns) - var(--gap) - 0.1px);
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: calc(var(--gap) + 0.15em) var(--gap);

      @container (min-width: 420px) {
        --gap: 0.2em;
        --columns: 8;
      }
      @container (min-width: 540px) {
        --columns: 10;
      }
      @container (min-width: 1000px) {
        --columns: 13;
      }
    }
    button {
      @include keys.key;
      flex: 0 0 var(--key);

      &:disabled {
        opacity: 0.4;
      }
    }
    // They fill what the letters leave of the last row, which on a phone saves a whole one.
    .action {
      flex-grow: 1;
    }
    .wide {
      flex: 2 0 calc(2 * var(--key));
      font-size: 0.85em;
    }
  `,
  // The keys never take the focus, so the real keyboard keeps working beside them.
  host: { '(mousedown)': '$event.preventDefault()', '(document:keydown)': 'onKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LetterKeyboard {
  readonly language = input.required<Language>();
  readonly extraKeys = input<readonly string[]>([]);
  readonly hasSpace = input(true);
  readonly enterLabel = input('');
  readonly disabled = input(false);
  readonly pressed = output<string>();

  protected readonly keys = computed(() => [...ALPHABETS[this.language()], ...this.extraKeys()]);

  protected onKey(event: KeyboardEvent): void {
    const key = this.disabled() ? null : typedKey(event);
    const isNamed = key === 'Backspace' || key === 'Enter';
    if (key === null || !(isNamed || /^.$/u.test(key))) return;
    takeKey(event);
    this.pressed.emit(isNamed ? key : upperCase(key, this.language()));
  }
}
