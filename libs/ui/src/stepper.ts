import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon } from './icon';

/** Sets a number with two buttons, since a board has no keyboard. */
@Component({
  selector: 'tf-stepper',
  imports: [Icon, TranslocoPipe],
  template: `
    <span class="label">{{ label() }}</span>
    <button
      type="button"
      class="tf-round"
      [attr.aria-label]="'ui.less' | transloco: { name: label() }"
      [disabled]="value() <= range().min"
      (click)="move(-1)"
    >
      <tf-icon name="minus" />
    </button>
    <output [attr.aria-label]="label()">{{ shownAs() ?? value() }}</output>
    <button
      type="button"
      class="tf-round"
      [attr.aria-label]="'ui.more' | transloco: { name: label() }"
      [disabled]="value() >= range().max"
      (click)="move(1)"
    >
      <tf-icon name="plus" />
    </button>
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
    }
    .label {
      flex: 1;
      padding-right: 0.5rem;
      font-size: 1.25rem;
      font-weight: 700;
      line-height: 1.15;
    }
    output {
      width: 5.8rem;
      font-size: 1.6rem;
      font-weight: 900;
      text-align: center;
      white-space: nowrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Stepper {
  readonly value = model.required<number>();
  readonly label = input.required<string>();
  readonly range = input.required<{ min: number; max: number }>();
  readonly step = input(1);
  readonly shownAs = input<string>();

  protected move(direction: 1 | -1): void {
    const { min, max } = this.range();
    this.value.update((value) => Math.min(max, Math.max(min, value + direction * this.step())));
  }
}
