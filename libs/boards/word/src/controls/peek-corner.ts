import { ChangeDetectionStrategy, Component, input, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon } from '@teneffus/ui';

/** Shows the answer only while it is held, in print too small to read from a desk. */
@Component({
  selector: 'tf-word-peek-corner',
  imports: [Icon, TranslocoPipe],
  template: `
    <button
      type="button"
      class="tf-round"
      [attr.aria-label]="'wordBoard.peek' | transloco"
      [title]="'wordBoard.peek' | transloco"
      (pointerdown)="isHeld.set(true)"
      (pointerup)="isHeld.set(false)"
      (pointerleave)="isHeld.set(false)"
      (pointercancel)="isHeld.set(false)"
      (keydown.enter)="isHeld.set(true)"
      (keydown.space)="isHeld.set(true)"
      (keyup)="isHeld.set(false)"
      (blur)="isHeld.set(false)"
      (contextmenu)="$event.preventDefault()"
    >
      <tf-icon name="eye" />
    </button>
    @if (isHeld()) {
      <span role="status" data-testid="peek">{{ answer() }}</span>
    }
  `,
  styles: `
    :host {
      position: relative;
    }
    button {
      touch-action: none;
    }
    span {
      position: absolute;
      right: 0;
      bottom: calc(100% + 0.4rem);
      padding: 0.3em 0.6em;
      border-radius: 0.5em;
      background: var(--tf-night);
      color: var(--tf-mist);
      font-size: 14px;
      font-weight: 700;
      white-space: nowrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PeekCorner {
  readonly answer = input.required<string>();

  protected readonly isHeld = signal(false);
}
