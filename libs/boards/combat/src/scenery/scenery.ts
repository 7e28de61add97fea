import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { placeOf } from './places';

const MOTES = Array.from({ length: 12 }, (_, turn) => ({
  left: `${(turn * 37 + 5) % 100}%`,
  top: `${18 + ((turn * 29) % 60)}%`,
  'animation-delay': `${-turn * 0.9}s`,
}));

/** A layer's landscape. It fills its positioned parent. */
@Component({
  selector: 'tf-scenery',
  template: `
    @let shown = place();
    <svg viewBox="0 0 160 73" preserveAspectRatio="xMidYMax slice">
      @if (shown.orb; as orb) {
        <circle [attr.cx]="orb.x" [attr.cy]="orb.y" [attr.r]="orb.r * 1.5" [attr.fill]="orb.colour" opacity="0.2" />
        <circle [attr.cx]="orb.x" [attr.cy]="orb.y" [attr.r]="orb.r" [attr.fill]="orb.colour" />
      }
      @for (shape of shown.shapes; track $index) {
        <path [attr.d]="shape[0]" [attr.fill]="shape[1]" />
      }
    </svg>
    <div [style.background]="'linear-gradient(' + shown.ground.join() + ')'"></div>
    @if (isAlive()) {
      @for (mote of motes; track $index) {
        <i [style]="mote" [style.background]="shown.motes"></i>
      }
    }
  `,
  styles: `
    :host {
      position: absolute;
      inset: 0;
      overflow: hidden;
    }
    svg,
    div,
    i {
      position: absolute;
    }
    svg {
      inset: 0;
      width: 100%;
      height: 68%;
    }
    div {
      inset: 67.8% 0 0;
    }
    i {
      width: 0.5rem;
      height: 0.5rem;
      border-radius: 50%;
      opacity: 0;
      animation: drift 7s linear infinite;
    }
    @keyframes drift {
      40% {
        opacity: 0.85;
      }
      to {
        transform: translate(2rem, -5rem);
      }
    }
  `,
  host: { 'aria-hidden': 'true', '[style.background]': '"linear-gradient(" + place().sky.join() + " 68%)"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Scenery {
  readonly layer = input.required<number>();
  /** Off for a small picture of the place. */
  readonly isAlive = input(false);

  protected readonly place = computed(() => placeOf(this.layer()));
  protected readonly motes = MOTES;
}
