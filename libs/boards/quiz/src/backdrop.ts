import { ChangeDetectionStrategy, Component } from '@angular/core';
import { choiceColour, choiceShape } from '@teneffus/ui/questions';

/** Where each shape lies on a tile of the pattern: across, down, size and turn. */
const SCATTER = [
  [20, 30, 2.2, 0],
  [190, 20, 1.5, 20],
  [250, 150, 2.6, 10],
  [90, 170, 1.7, -15],
  [160, 260, 1, 0],
  [40, 270, 1.2, -25],
  [130, 100, 0.8, 30],
  [300, 70, 0.9, 25],
];

/** An evening sky with the cards' shapes adrift. It never moves, which an old board needs. */
@Component({
  selector: 'tf-quiz-backdrop',
  template: `
    <svg>
      <pattern id="quiz-shapes" width="340" height="320" patternUnits="userSpaceOnUse">
        @for (shape of shapes; track $index) {
          <path [attr.d]="shape.path" [attr.fill]="shape.colour" [attr.transform]="shape.transform" />
        }
      </pattern>
      <rect width="100%" height="100%" fill="url(#quiz-shapes)" />
    </svg>
  `,
  styles: `
    :host {
      position: fixed;
      inset: 0;
      z-index: 0;
      background:
        radial-gradient(70% 55% at 85% 110%, #e0577a, transparent),
        linear-gradient(160deg, #2b1178, #5a1fb0 55%, #8a26a6);
    }
    svg {
      width: 100%;
      height: 100%;
      opacity: 0.1;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Backdrop {
  protected readonly shapes = SCATTER.map(([x, y, size, turn], place) => ({
    path: choiceShape(place),
    colour: choiceColour(place),
    transform: `translate(${x} ${y}) rotate(${turn}) scale(${size})`,
  }));
}
