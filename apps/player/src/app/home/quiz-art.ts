import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** The quiz's sign on the home page. */
@Component({
  selector: 'tf-quiz-art',
  template: '<div><i>A</i><i>B</i><i>C</i><i>D</i></div><strong>{{ title() }}</strong>',
  styles: `
    :host {
      display: grid;
      justify-items: center;
      gap: 0.3em;
      line-height: 1;
    }
    div {
      display: flex;
    }
    i {
      display: grid;
      place-items: center;
      width: 1.25em;
      height: 1.55em;
      border-radius: 0.2em;
      box-shadow: 0 0.06em 0.15em #0008;
      color: var(--tf-night);
      font-style: normal;
      font-weight: 900;

      @each $place, $colour, $turn,
        $drop in (1 #ffa45c -14deg 0.16em, 2 #62c8ff -5deg 0, 3 #c9a8ff 5deg 0, 4 #ffd84d 14deg 0.16em)
      {
        &:nth-child(#{$place}) {
          background: $colour;
          transform: translateY($drop) rotate($turn);
        }
      }
    }
    strong {
      color: #9fe6ff;
      font-size: 0.95em;
      font-weight: 900;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuizArt {
  readonly title = input.required<string>();
}
