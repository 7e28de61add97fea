import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { LiveMode } from '@teneffus/contracts';

/** A mode's poster. It keeps its proportions on a backdrop that fills whatever box it is given. */
@Component({
  selector: 'tf-mode-art',
  templateUrl: './mode-art.html',
  styles: `
    :host {
      position: relative;
      display: block;
      overflow: hidden;
    }
    :host(.quiz-show) {
      background: radial-gradient(circle at 50% 120%, #7b5cff, var(--tf-stage) 85%);
    }
    :host(.word-buzzer) {
      background: radial-gradient(circle at 50% 110%, var(--tf-sky-deep), var(--tf-night) 85%);
    }
    :host(.class-raid) {
      background: linear-gradient(#3aa5f5, #cdf1ff 72%, #5fbf4e 72%, #2f8f42);
    }
    :host(.candy-race) {
      background: linear-gradient(140deg, #ff8fb8, #a855e8);
    }
    svg {
      position: absolute;
      width: 100%;
      height: 100%;
    }
    text {
      fill: var(--tf-night);
      font-size: 17px;
      font-weight: 900;
      text-anchor: middle;
    }
  `,
  host: { 'aria-hidden': 'true', '[class]': 'mode()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ModeArt {
  readonly mode = input.required<LiveMode>();

  protected readonly teamColours = ['#ffc93c', '#52c2ff', '#ff8fb8', '#6fe3a0'];
}
