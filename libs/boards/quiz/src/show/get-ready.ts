import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { AskedQuestion } from '@teneffus/games/quiz/show';
import { choiceColour } from '@teneffus/ui/questions';
import { Owl } from '../owl';

/** 3, 2, 1 before a question, and what kind it is. Its size follows the font's. */
@Component({
  selector: 'tf-get-ready',
  imports: [Owl, TranslocoPipe],
  template: `
    <h1>{{ (isLast() ? 'show.ready.last' : 'show.ready.title') | transloco: { number: question().number } }}</h1>
    <div aria-hidden="true">
      <tf-owl />
      <!-- Tracked by value, so that each figure makes its own entrance. -->
      @for (second of [seconds()]; track second) {
        <b [style.background-color]="colourOf(second)">{{ second }}</b>
      }
    </div>
    <p>{{ 'show.ready.' + kind() | transloco }}</p>
  `,
  styles: `
    @use '../look';

    :host {
      display: grid;
      place-content: center;
      justify-items: center;
      gap: 0.8em;
      font-weight: 900;
      text-align: center;
    }
    h1 {
      @include look.headline(2.4em, 2em);
    }
    div {
      display: flex;
      align-items: center;
      gap: 0.8em;
    }
    tf-owl {
      width: 5.4em;
    }
    b {
      display: grid;
      place-items: center;
      width: 1.4em;
      height: 1.4em;
      border-radius: 50%;
      background-image: linear-gradient(rgb(255 255 255 / 35%), transparent 55%);
      box-shadow: 0 0.06em 0 rgb(24 6 66 / 45%);
      color: var(--tf-night);
      font-size: 3.6em;
      font-weight: 900;
      line-height: 1;
      animation: tf-pop 400ms var(--tf-spring);
    }
    p {
      padding: 0.3em 0.9em;
      border-radius: 1em;
      background: look.$glass;
    }
  `,
  host: { 'data-testid': 'get-ready' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GetReady {
  readonly question = input.required<AskedQuestion>();
  readonly seconds = input.required<number>();

  protected readonly colourOf = choiceColour;
  protected readonly isLast = computed(
    () => this.question().number > 1 && this.question().number === this.question().count,
  );
  protected readonly kind = computed(() => (this.question().face.takesSeveral ? 'several' : this.question().face.type));
}
