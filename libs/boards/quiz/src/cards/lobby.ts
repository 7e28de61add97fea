import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { CARD_PLACES } from '@teneffus/games/quiz';
import { Autofocus, Icon, ScreenButtons } from '@teneffus/ui';
import { ChoiceBadge } from '@teneffus/ui/questions';
import { TeamEmblem } from '@teneffus/ui/teams';

/** The game waits here while the teams find their names and their cards. */
@Component({
  selector: 'tf-quiz-lobby',
  imports: [Autofocus, ChoiceBadge, Icon, ScreenButtons, TeamEmblem, TranslocoPipe],
  template: `
    <section>
      <div class="fan" aria-hidden="true">
        @for (place of cardPlaces; track place) {
          <i [style.--place]="place"><tf-choice-badge [place]="place" /></i>
        }
      </div>
      <h1>{{ 'quizBoard.cards.ready' | transloco }}</h1>
      <p>{{ heading() }} · {{ 'quizBoard.cards.count' | transloco: { count: questionCount() } }}</p>
      <ul>
        @for (name of teamNames(); track $index) {
          <li><tf-team-emblem [seat]="$index" />{{ name }}</li>
        }
      </ul>
      <button type="button" class="tf-button gold" data-testid="start" tfAutofocus (click)="started.emit()">
        <tf-icon name="play" /> {{ 'quizBoard.cards.start' | transloco }}
      </button>
      <ol>
        @for (step of ['think', 'show', 'tap']; track step) {
          <li>{{ 'quizBoard.cards.steps.' + step | transloco }}</li>
        }
      </ol>
    </section>
    <footer>
      <tf-screen-buttons />
      <button
        type="button"
        class="tf-round"
        [attr.aria-label]="'quizBoard.cards.leave' | transloco"
        (click)="left.emit()"
      >
        <tf-icon name="home" />
      </button>
    </footer>
  `,
  styles: `
    @use 'screens';
    @use '../look';

    :host {
      display: grid;
      grid-template: 1fr auto / minmax(0, 1fr);
      overflow: hidden auto;
      font-size: 2.1rem;
      font-weight: 800;
      text-align: center;
      overflow-wrap: anywhere;

      @include screens.upright {
        font-size: 1.3rem;
      }
    }
    section {
      display: grid;
      align-content: center;
      justify-items: center;
      gap: 0.6em;
    }
    .fan {
      display: flex;
      padding: 0.4em;
      font-size: 1.7em;
    }
    i {
      @include look.paper;
      display: flex;
      padding: 0.55em 0.25em;
      border-radius: 0.3em;
      font-style: normal;
      transform: rotate(calc(var(--place) * 8deg - 12deg));
      transform-origin: 50% 150%;
    }
    h1 {
      @include look.headline(5rem, 3rem);
    }
    ul,
    ol {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.4em;
      margin: 0;
      padding: 0;
    }
    ul li {
      display: flex;
      align-items: center;
      gap: 0.4em;
      padding: 0.25em 0.7em 0.25em 0.3em;
      border-radius: 2em;
      background: look.$glass;
    }
    ol {
      column-gap: 2em;
      font-size: max(14px, 0.8em);
      list-style-position: inside;
    }
    .gold {
      margin: 0.2em;
      padding: 0.45em 2em;
      font-size: 1.5em;
    }
    footer {
      display: flex;
      justify-content: space-between;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Lobby {
  readonly heading = input.required<string>();
  readonly questionCount = input.required<number>();
  readonly teamNames = input.required<readonly string[]>();

  readonly started = output();
  readonly left = output();

  protected readonly cardPlaces = CARD_PLACES;
}
