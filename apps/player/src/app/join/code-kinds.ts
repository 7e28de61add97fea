import { ChangeDetectionStrategy, Component } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';

/** Pictures of the two places where her code may be, for a child who reads slowly. They show no digits to copy. */
@Component({
  selector: 'tf-code-kinds',
  imports: [TranslocoPipe],
  template: `
    <figure>
      <div class="card" aria-hidden="true"><img src="logo.svg" alt="" />•••• ••••</div>
      <figcaption>
        {{ 'join.card.name' | transloco }}<small>{{ 'join.card.digits' | transloco }}</small>
      </figcaption>
    </figure>
    <span>{{ 'join.or' | transloco }}</span>
    <figure>
      <div class="board" aria-hidden="true">••• •••</div>
      <figcaption>
        {{ 'join.board.name' | transloco }}<small>{{ 'join.board.digits' | transloco }}</small>
      </figcaption>
    </figure>
  `,
  styles: `
    @use 'screens';

    :host {
      display: flex;
      justify-content: center;
      gap: 0.8em;
      font-size: 1.8rem;
      font-weight: 900;

      @include screens.upright {
        font-size: 1.1rem;
      }
    }
    figure {
      display: grid;
      align-content: start;
      justify-items: center;
      gap: 0.6em;
      margin: 0;
    }
    div {
      display: grid;
      place-content: center;
      justify-items: center;
      width: 6em;
      height: 4em;
      border-radius: 0.5em;
      font-size: 1.6em;
      line-height: 1;

      @include screens.upright {
        font-size: 1.1em;
      }
    }
    .card {
      background: var(--tf-paper);
      color: var(--tf-night);
      transform: rotate(-5deg);
    }
    .board {
      border: 0.2em solid var(--tf-mist);
      background: var(--tf-indigo);
      color: var(--tf-gold);
    }
    img {
      width: 1.8em;
    }
    span {
      margin-top: 2em;
      white-space: nowrap;
    }
    span,
    small {
      display: block;
      color: var(--tf-mist);
      font-size: max(13px, 0.85em);
      font-weight: 700;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CodeKinds {}
