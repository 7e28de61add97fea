import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { upperCase, type Language } from '@teneffus/questions';
import { Icon } from '../icon';
import { ALPHABETS } from './letters';
import { takeKey, typedKey } from './typed-key';

/** Emits a capital letter or other character, a space, `Backspace` or `Enter`, from its keys or a real keyboard's. */
@Component({
  selector: 'tf-letter-keyboard',
  imports: [Icon, TranslocoPipe],
  template: `
    <div class="letters" [lang]="language()">
      @for (key of keys(); track key) {
        <button type="button" tabindex="-1" [disabled]="disabled()" (click)="pressed.emit(key)">{{ key }}</button>
      }
    </div>
    <div class="actions">
      <button
        type="button"
        class="quiet"
        tabindex="-1"
        [attr.aria-label]="'question.erase' | transloco"
        [disabled]="disabled()"
        (click)="pressed.emit('Backspace')"
      >
        <tf-icon name="erase" />
      </button>
      @if (hasSpace()) {
        <button type="button" class="quiet wide" tabindex="-1" [disabled]="disabled()" (click)="pressed.emit(' ')">
          {{ 'question.space' | transloco }}
        </button>
      }
      <button type="button" class="gold wide" tabindex="-1" [disabled]="disabled()" (click)="pressed.emit('Enter')">
        {{ enterLabel() || ('question.submit' | transloco) }}
      </button>
    </div>
  `,
  styles: `
    @use 'keys';

    :host {
      --gap: max(2px, 0.2em);
      display: grid;
      gap: calc(var(--gap) + 0.15em);
      container-type: inline-size;
    }
    div {
      display: flex;
      justify-content: center;
      gap: calc(var(--gap) + 0.15em) var(--gap);
    }
    .letters {
      flex-wrap: wrap;
      --columns: 7;

      @container (min-width: 420px) {
        --columns: 8;
      }
      @container (min-width: 540px) {
        --columns: 10;
      }
      @container (min-width: 1000px) {
        --columns: 13;
      }
      @container (max-width: 419px) {
        --gap: 2px;
      }
      button {
        width: calc((100% + var(--gap)) / var(--columns) - var(--gap) - 0.1px);
      }
    }
    button {
      @include keys.key;

      &:disabled {
        opacity: 0.4;
      }
    }
    .actions button {
      flex: 1;

      &.wide {
        flex: 2;
        font-size: 0.85em;
      }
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
