import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** Rounded up, so a clock shows 0 only when its time is over. */
export function wholeSeconds(ms: number): number {
  return Math.ceil(ms / 1000);
}

export function minutesAndSeconds(ms: number): string {
  const seconds = wholeSeconds(ms);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

const LAMPS = Array.from({ length: 30 }, (_, lamp) => lamp);

/** A ring of lamps that go out one by one, around whatever is put inside it. It fills its host's box. */
@Component({
  selector: 'tf-countdown',
  template: `
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="50" />
      @for (lamp of lamps; track lamp) {
        <rect
          x="-2.6"
          y="-46"
          width="5.2"
          height="9"
          rx="2.2"
          [attr.transform]="'rotate(' + (lamp + 0.5) * 12 + ')'"
          [class.out]="lamp >= lit()"
        />
      }
    </svg>
    <div><ng-content /></div>
  `,
  styles: `
    :host {
      display: grid;
      place-items: center;
      aspect-ratio: 1;
    }
    svg,
    div {
      grid-area: 1 / 1;
    }
    svg {
      width: 100%;
      fill: currentColor;
    }
    circle {
      fill: var(--tf-night);
    }
    .out {
      opacity: 0.15;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Countdown {
  /** From 1 down to 0. */
  readonly fractionLeft = input.required<number>();

  protected readonly lamps = LAMPS;
  protected readonly lit = computed(() => Math.ceil(this.fractionLeft() * LAMPS.length));
}
