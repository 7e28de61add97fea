import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { NUMBER_MARKS } from '@teneffus/questions';
import type { AnswerForm } from '@teneffus/questions/arithmetic';
import { Icon } from '@teneffus/ui';
import { LanguageChoice } from '@teneffus/ui/i18n';

/** Emits the keyboard's names for its keys. It never takes the focus, so the real keyboard keeps working beside it. */
@Component({
  selector: 'tf-answer-pad',
  imports: [Icon, TranslocoPipe],
  template: `
    @for (digit of digits; track digit) {
      <button
        type="button"
        class="tf-button"
        tabindex="-1"
        [style.grid-area]="'d' + digit"
        (click)="pressed.emit(digit)"
      >
        {{ digit }}
      </button>
    }
    <button
      type="button"
      class="tf-button quiet erase"
      tabindex="-1"
      [class.tall]="!extra()"
      [attr.aria-label]="'ui.erase' | transloco"
      (click)="pressed.emit('Backspace')"
    >
      <tf-icon name="erase" />
    </button>
    @if (extra(); as extra) {
      <button
        type="button"
        class="tf-button sky extra"
        tabindex="-1"
        [attr.aria-label]="extra.label | transloco"
        (click)="pressed.emit(extra.key)"
      >
        @if (extra.face) {
          {{ extra.face }}
        } @else {
          <tf-icon name="flip" />
        }
      </button>
    }
    <button type="button" class="tf-button gold enter" tabindex="-1" (click)="pressed.emit('Enter')">
      {{ 'battle.strike' | transloco }}
    </button>
  `,
  styles: `
    :host {
      display: grid;
      grid-template: 'd1 d2 d3 erase' 1fr 'd4 d5 d6 extra' 1fr 'd7 d8 d9 enter' 1fr 'd0 d0 d0 enter' 1fr / 1fr 1fr 1fr 1.25fr;
      gap: 0.9rem 0.6rem;
    }
    button {
      padding: 0;
      font-size: max(22px, 2.5rem);
    }
    .erase {
      grid-area: erase;
    }
    .tall {
      grid-row-end: extra;
    }
    .extra {
      grid-area: extra;
    }
    .enter {
      grid-area: enter;
      font-size: max(18px, 2rem);
    }
  `,
  host: { '(mousedown)': '$event.preventDefault()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnswerPad {
  readonly form = input.required<AnswerForm>();
  readonly pressed = output<string>();

  private readonly language = inject(LanguageChoice).current;

  protected readonly digits = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];
  protected readonly extra = computed(() => {
    const otherBox = { key: '/', face: '', label: 'battle.key.otherBox' };
    return {
      whole: null,
      signed: { key: '-', face: '−', label: 'battle.key.minus' },
      decimal: { key: ',', face: NUMBER_MARKS[this.language()].decimal, label: 'battle.key.decimal' },
      fraction: otherBox,
      remainder: otherBox,
    }[this.form()];
  });
}
