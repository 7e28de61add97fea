import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { teamColour } from '../teams/team-emblem';

const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

// The lists' lengths and the six colours have no common factor, so 210 seats in a row all look different.
const CROWNS = [
  'M7 22L7 4l14 9zM41 22V4l-14 9z',
  dot(11, 13, 7) + dot(37, 13, 7),
  'M13 17C6-3 22-5 21 14zM35 17C42-3 26-5 27 14z',
  `M22.7 6h2.6v8h-2.6z${dot(24, 5, 4)}`,
  'M11 17l2-12 7 6 4-10 4 10 7-6 2 12z',
  'M9 23C1 17 2 8 6 4c1 6 5 9 11 10zM39 23c8-6 7-15 3-19-1 6-5 9-11 10z',
  'M24 13C15 13 12 8 12 3c7 0 11 3 12 8 1-5 5-8 12-8 0 5-3 10-12 10z',
];
const FACES = [
  {
    whites: dot(17, 26, 5.5) + dot(31, 26, 5.5),
    ink: `${dot(18, 26.5, 2.8)}${dot(30, 26.5, 2.8)}M18 35h12a6 6 0 0 1-12 0z`,
    lines: '',
  },
  { whites: dot(24, 25, 8), ink: dot(24, 25.5, 4), lines: 'M17 37q7 5.5 14 0' },
  { whites: '', ink: 'M16.5 32h15a7.5 8 0 0 1-15 0z', lines: 'M12.5 27q4-6 8 0M27.5 27q4-6 8 0' },
  { whites: dot(17, 26, 5.5), ink: dot(17.5, 26, 2.8), lines: 'M27.5 27q4-5 8 0M17 35.5q8 7 15-1' },
  {
    whites: dot(16.5, 26, 6.5) + dot(31.5, 27, 4.5),
    ink: dot(17, 25, 3) + dot(31, 26, 2.3) + dot(24, 38, 3),
    lines: '',
  },
];

/** A little creature for each seat, by which a child finds herself on the board. Its size follows the font's. */
@Component({
  selector: 'tf-avatar',
  template: `
    <svg viewBox="0 0 48 48">
      <path [attr.d]="crown()" />
      <rect x="4" y="11" width="40" height="36" rx="17" />
      <path class="whites" [attr.d]="face()?.whites" />
      <path class="ink" [attr.d]="face()?.ink" />
      <path class="lines" [attr.d]="face()?.lines" />
    </svg>
  `,
  styles: `
    :host {
      display: inline-flex;
      flex: none;
      width: 1.5em;
      height: 1.5em;
    }
    svg {
      width: 100%;
    }
    .whites {
      fill: #fff;
    }
    .ink {
      fill: var(--tf-night);
    }
    .lines {
      fill: none;
      stroke: var(--tf-night);
      stroke-width: 2.6;
      stroke-linecap: round;
    }
  `,
  host: { 'aria-hidden': 'true', '[style.fill]': 'colour()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Avatar {
  readonly seat = input.required<number>();
  /** In a team, it wears the team's colour. */
  readonly team = input<number | null>(null);

  protected readonly crown = computed(() => CROWNS[this.seat() % CROWNS.length]);
  protected readonly face = computed(() => FACES[this.seat() % FACES.length]);
  protected readonly colour = computed(() => teamColour(this.team() ?? this.seat()));
}
