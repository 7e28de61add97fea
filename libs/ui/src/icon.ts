import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** Strokes on a 24-unit grid. The player ships no icon font. */
const PATHS = {
  check: 'M4.5 12.5l5 5 10-11',
  cross: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  play: 'M8 5v14l11-7z',
  pause: 'M8.5 5v14M15.5 5v14',
  clock: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7.5V12l3 2',
  eye: 'M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM12 14.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5z',
  letter: 'M5 20L12 4l7 16M8 14.5h8',
  bell: 'M6 17v-6a6 6 0 0 1 12 0v6M4 17h16M10.5 20.5h3M12 3v2',
  flip: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  flag: 'M5 21V4M5 4h13l-3 4.5 3 4.5H5',
  stop: 'M6 6h12v12H6z',
  home: 'M3 11.5L12 4l9 7.5M6 10v10h12V10',
  erase: 'M9 5h12v14H9l-6.5-7zM12.5 9.5l5 5M17.5 9.5l-5 5',
  keypad: 'M6 6h.1M12 6h.1M18 6h.1M6 12h.1M12 12h.1M18 12h.1M6 18h.1M12 18h.1M18 18h.1',
  sound: 'M3 9.5v5h4l5 4.5V5L7 9.5zM16 9a4.5 4.5 0 0 1 0 6M19 6a9 9 0 0 1 0 12',
  muted: 'M3 9.5v5h4l5 4.5V5L7 9.5zM16.5 9.5l5 5M21.5 9.5l-5 5',
  expand: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  shrink: 'M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5',
  warning: 'M12 3.5L2.5 20h19zM12 10v4M12 17h.1',
  star: 'M12 3l2.7 5.7 6.3.8-4.6 4.4 1.2 6.2L12 17.1l-5.6 3 1.2-6.2L3 9.5l6.3-.8z',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  restart: 'M4.5 12a7.5 7.5 0 1 0 2.7-5.8L4 9M4 4v5h5',
  lock: 'M5.5 11h13v9.5h-13zM8 11V8a4 4 0 0 1 8 0v3',
  people:
    'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2.5 20a6.5 5.5 0 0 1 13 0M16.5 4.5a3.3 3.3 0 0 1 0 6M19 15.2a5.5 5.5 0 0 1 2.5 4.8',
  skip: 'M5 6l6 6-6 6M13 6l6 6-6 6',
  next: 'M4 12h15M13 5.5l6.5 6.5-6.5 6.5',
  qr: 'M4 4h5.5v5.5H4zM14.5 4H20v5.5h-5.5zM4 14.5h5.5V20H4zM14.5 14.5h.1M20 14.5h.1M17.2 17.2h.1M14.5 20h.1M20 20h.1',
  crown: 'M4 19h16l1.5-11-5.5 4-4-7-4 7-5.5-4z',
} as const;

export type IconName = keyof typeof PATHS;

@Component({
  selector: 'tf-icon',
  template: '<svg viewBox="0 0 24 24" [class]="name()"><path [attr.d]="path()" /></svg>',
  styles: `
    :host {
      display: inline-flex;
      flex: none;
      width: 1.15em;
      height: 1.15em;
    }
    svg {
      width: 100%;
      fill: var(--tf-icon-fill, none);
      stroke: currentColor;
      stroke-width: 2.6;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .play,
    .stop {
      fill: currentColor;
    }
    .pause,
    .keypad {
      stroke-width: 4;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Icon {
  readonly name = input.required<IconName>();

  protected readonly path = computed(() => PATHS[this.name()]);
}
