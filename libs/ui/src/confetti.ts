import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** Falls once over its positioned parent. */
@Component({
  selector: 'tf-confetti',
  template: `
    @for (piece of pieces(); track $index) {
      <i [style]="piece"></i>
    }
  `,
  styles: `
    :host {
      position: absolute;
      inset: 0;
      overflow: hidden;
      pointer-events: none;
    }
    i {
      position: absolute;
      top: -2rem;
      width: 0.7rem;
      height: 1.2rem;
      border-radius: 0.15rem;
      opacity: 0;
      animation: fall linear;
    }
    @keyframes fall {
      0%,
      80% {
        opacity: 1;
      }
      100% {
        transform: translate(var(--drift), 100vh) rotate3d(1, 0.6, 0.8, var(--spin));
      }
    }
    @media (prefers-reduced-motion: reduce) {
      :host {
        display: none;
      }
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Confetti {
  readonly count = input(40);
  readonly seconds = input(2);

  protected readonly pieces = computed(() =>
    Array.from({ length: this.count() }, (_, index) => ({
      left: `${Math.random() * 100}%`,
      background: `var(--tf-team-${index % 6})`,
      'animation-delay': `${Math.random() * this.seconds() * 0.45}s`,
      'animation-duration': `${(0.35 + Math.random() * 0.2) * this.seconds()}s`,
      '--drift': `${(Math.random() - 0.5) * 20}vw`,
      '--spin': `${360 + Math.random() * 900}deg`,
    })),
  );
}
