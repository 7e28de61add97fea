import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';

/** `won`: she got in first. `down`: her buzz is on its way. */
export type BuzzerLook = 'live' | 'down' | 'won' | 'off';

const isControl = (target: EventTarget | null) =>
  target instanceof Element && target.closest('button, a, input, [tabindex]') !== null;

/** A dome in the colour `--colour`, as large as its box allows. Its content is written on it. */
@Component({
  selector: 'tf-big-buzzer',
  imports: [TranslocoPipe],
  template: `
    <!-- Never disabled, which would drop the keyboard's focus between words. -->
    <button
      #button
      type="button"
      data-testid="buzzer"
      [class]="look()"
      [attr.aria-label]="'buzzer.pad.label' | transloco"
      [attr.aria-disabled]="look() !== 'live'"
      (pointerdown)="press()"
      (click)="clickUnseen($event)"
      (document:keydown)="pressKey($event, button)"
      (contextmenu)="$event.preventDefault()"
    >
      <span class="dome"><ng-content /></span>
    </button>
  `,
  styleUrl: './big-buzzer.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BigBuzzer {
  readonly look = input.required<BuzzerLook>();

  /** As the finger or the key goes down: a race cannot wait for it to come up. */
  readonly pressed = output();

  protected press(): void {
    if (this.look() === 'live') this.pressed.emit();
  }

  /** A screen reader clicks with no pointer. A finger that was held down through the last word must not count. */
  protected clickUnseen({ detail }: MouseEvent): void {
    if (detail === 0) this.press();
  }

  /** On a lab computer the space bar is the buzzer, unless another control has the focus. */
  protected pressKey(event: KeyboardEvent, button: HTMLElement): void {
    if (![' ', 'Enter'].includes(event.key) || (event.target !== button && isControl(event.target))) return;
    event.preventDefault();
    if (!event.repeat) this.press();
  }
}
