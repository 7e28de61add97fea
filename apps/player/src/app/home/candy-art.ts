import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** The candy game's sign on the home page. */
@Component({
  selector: 'tf-candy-art',
  template: '<div><i></i><i></i><i></i></div><strong>{{ title() }}</strong>',
  styles: `
    :host {
      display: grid;
      justify-items: center;
      gap: 0.3em;
      line-height: 1;
    }
    div {
      display: flex;
      gap: 0.4em;
    }
    i {
      width: 1.5em;
      height: 1.5em;
      border-radius: 50%;
      background:
        radial-gradient(ellipse 30% 17% at 34% 20%, #fffe 35%, transparent),
        radial-gradient(circle at 38% 28%, #fff6, transparent 46%, #32002866) var(--hue, #ff3355);
    }
    i:nth-child(2) {
      --hue: #ffdc1f;
      border-radius: 17%;
      transform: rotate(45deg) scale(0.88);
    }
    i:nth-child(3) {
      --hue: #22cf5e;
      border-radius: 24%;
    }
    strong {
      color: #ffb3dd;
      font-size: 0.95em;
      font-weight: 900;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CandyArt {
  readonly title = input.required<string>();
}
