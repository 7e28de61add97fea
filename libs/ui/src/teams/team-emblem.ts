import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

const SHAPES = [
  'M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.6L12 17.4l-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z',
  'M12 2.5c4 5 6.8 8.4 6.8 12a6.8 6.8 0 0 1-13.6 0c0-3.6 2.8-7 6.8-12z',
  'M12 21C5.5 16 2.8 12.8 2.8 9a4.9 4.9 0 0 1 9.2-2.3A4.9 4.9 0 0 1 21.2 9c0 3.8-2.7 7-9.2 12z',
  'M12 3l9.5 16.5h-19z',
  'M12 2l8.5 10L12 22 3.5 12z',
  'M14 2L4.5 13.5H11L10 22l9.5-11.5H13z',
];

export function teamColour(seat: number): string {
  return `var(--tf-team-${seat % SHAPES.length})`;
}

/** A team's colour with a shape, so that teams differ by more than colour. Its size follows the font's. */
@Component({
  selector: 'tf-team-emblem',
  template: '<svg viewBox="0 0 24 24"><path [attr.d]="shape()" /></svg>',
  styles: `
    :host {
      display: inline-grid;
      flex: none;
      place-items: center;
      width: 1.5em;
      height: 1.5em;
      border-radius: 50%;
    }
    svg {
      width: 66%;
      fill: var(--tf-night);
    }
  `,
  host: { 'aria-hidden': 'true', '[style.background]': 'colour()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamEmblem {
  readonly seat = input.required<number>();

  protected readonly shape = computed(() => SHAPES[this.seat() % SHAPES.length]);
  protected readonly colour = computed(() => teamColour(this.seat()));
}
