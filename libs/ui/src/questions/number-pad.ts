import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { NUMBER_MARKS, type Language } from '@teneffus/questions';
import { Icon } from '../icon';
import { ENTRY_FORMS, type EntryForm } from './number-entry';

/** Emits the keyboard's names for its keys. It never takes the focus, so the real keyboard keeps working beside it. */
@Component({
  selector: 'tf-number-pad',
  imports: [Icon, TranslocoPipe],
  template: `
    @for (key of keys(); track key.name) {
      <button
        type="button"
        tabindex="-1"
        [class]="key.look"
        [style.grid-area]="key.area"
        [attr.aria-label]="key.label && (key.label | transloco)"
        [disabled]="disabled()"
        (click)="pressed.emit(key.name)"
      >
        @switch (key.name) {
          @case ('Backspace') {
            <tf-icon name="erase" />
          }
          @case ('/') {
            <tf-icon name="flip" />
          }
          @case ('Enter') {
            {{ enterLabel() || ('question.submit' | transloco) }}
          }
          @default {
            {{ key.name === '-' ? '−' : key.name }}
          }
        }
      </button>
    }
  `,
  styles: `
    @use 'keys';

    :host {
      display: grid;
      grid-template: repeat(4, 1fr) / 1fr 1fr 1fr 1.4fr;
      gap: 0.36em 0.24em;
    }
    button {
      @include keys.key;

      &:disabled {
        opacity: 0.4;
      }
    }
    .gold {
      font-size: 0.8em;
    }
  `,
  host: { '(mousedown)': '$event.preventDefault()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NumberPad {
  readonly form = input.required<EntryForm>();
  /** Which decimal mark it shows. */
  readonly language = input.required<Language>();
  readonly enterLabel = input('');
  readonly disabled = input(false);
  readonly pressed = output<string>();

  protected readonly keys = computed(() => {
    const { takesSign, takesDecimal, hasTwoBoxes } = ENTRY_FORMS[this.form()];
    const [beside, below] = [
      ...(hasTwoBoxes ? [{ name: '/', label: 'question.otherBox' }] : []),
      ...(takesDecimal ? [{ name: NUMBER_MARKS[this.language()].decimal, label: 'question.decimal' }] : []),
      ...(takesSign ? [{ name: '-', label: 'question.minus' }] : []),
    ];
    const digit = (name: string, area: string) => ({ name, area, look: '', label: null });
    return [
      ...Array.from('123456789', (name, at) => digit(name, `${Math.floor(at / 3) + 1} / ${(at % 3) + 1}`)),
      digit('0', `4 / ${below ? 2 : 1} / 5 / 4`),
      { name: 'Backspace', label: 'question.erase', look: 'quiet', area: `1 / 4 / ${beside ? 2 : 3}` },
      ...(beside ? [{ ...beside, look: 'sky', area: '2 / 4' }] : []),
      ...(below ? [{ ...below, look: 'sky', area: '4 / 1' }] : []),
      { name: 'Enter', label: null, look: 'gold', area: '3 / 4 / 5' },
    ];
  });
}
