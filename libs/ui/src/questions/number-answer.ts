import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { toKey, type Language, type QuestionFace } from '@teneffus/questions';
import { EMPTY_ENTRY, press, type EntryForm } from './number-entry';
import { NumberPad } from './number-pad';
import { takeKey, typedKey } from './typed-key';

/** A number in the form that the question fixes: one box, a percentage, or a fraction's two. */
@Component({
  selector: 'tf-number-answer',
  imports: [NumberPad, TranslocoPipe],
  template: `
    @let boxes = entry().boxes;
    <div class="typed" data-testid="typed" [class.fraction]="isFraction()" [class.sign-first]="language() === 'tr'">
      @if (isFraction()) {
        @for (label of ['question.numerator', 'question.denominator']; track label) {
          <button
            type="button"
            tabindex="-1"
            [class.resting]="entry().active !== $index"
            [attr.aria-label]="(label | transloco) + ' ' + boxes[$index]"
            (mousedown)="$event.preventDefault()"
            (click)="chooseBox($index)"
          >
            {{ boxes[$index] }}
          </button>
        }
      } @else {
        <output [attr.aria-label]="'question.yourAnswer' | transloco">{{ boxes[0] }}</output>
        @if (face().form === 'percent') {
          <b>%</b>
        }
      }
    </div>
    <tf-number-pad [form]="form()" [language]="language()" [disabled]="disabled()" (pressed)="press($event)" />
  `,
  styles: `
    @use 'keys';

    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      align-content: safe center;
      justify-content: center;
      gap: 0.4em 1em;
    }
    .typed {
      display: flex;
      flex: 1 1 7em;
      align-items: center;
      gap: 0.25em;
      max-width: 9em;
      font-size: 1.25em;
    }
    .sign-first b {
      order: -1;
    }
    output,
    button {
      @include keys.field;
      flex: 1;
    }
    .fraction {
      display: grid;
      flex: 0 1 auto;
      gap: 0.15em;

      &::before {
        content: '';
        grid-row: 2;
        border-top: 0.12em solid;
      }
      button {
        min-height: max(48px, 1.6em);
        cursor: pointer;
      }
    }
    .resting.resting {
      border-color: transparent;
      opacity: 0.6;
    }
    tf-number-pad {
      flex: 3 1 max(216px, 11em);
      max-width: 20em;
    }
  `,
  host: { '(document:keydown)': 'onKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NumberAnswer {
  readonly face = input.required<QuestionFace>();
  readonly language = input.required<Language>();
  readonly disabled = input(false);
  readonly answered = output<string>();

  protected readonly entry = linkedSignal({ source: this.face, computation: () => EMPTY_ENTRY });
  protected readonly isFraction = computed(() => this.face().form === 'fraction');
  protected readonly form = computed((): EntryForm => (this.isFraction() ? 'any-fraction' : 'any-decimal'));

  protected press(key: string): void {
    if (key !== 'Enter') return this.entry.update((entry) => press(entry, key, this.form(), this.language()));
    const [first = '', second = ''] = this.entry().boxes;
    const given = toKey(this.isFraction() ? `${first}/${second}` : first, this.language());
    if (given !== null) this.answered.emit(this.face().form === 'percent' ? `${given}%` : given);
    else if (this.isFraction()) this.chooseBox(/\d/.test(first) ? 1 : 0);
  }

  protected chooseBox(active: number): void {
    this.entry.update(({ boxes }) => ({ boxes, active }));
  }

  protected onKey(event: KeyboardEvent): void {
    const key = this.disabled() ? null : typedKey(event);
    if (key === null || !/^([\d.,/ -]|Enter|Backspace|Delete|Arrow(Up|Down))$/.test(key)) return;
    takeKey(event);
    this.press(key);
  }
}
