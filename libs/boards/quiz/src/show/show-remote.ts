import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ShowBoardView } from '@teneffus/games/quiz/show';
import { Icon } from '@teneffus/ui';
import { RichText } from '@teneffus/ui/questions';
import { ShowStandings, type NamedPlayer } from './board/show-standings';
import { KeyText } from './key-text';
import { ShowScreen } from './show-screen';

/** For the teacher's own device: the question with its key, so that she can walk about the room. */
@Component({
  selector: 'tf-show-remote',
  imports: [Icon, KeyText, RichText, ShowStandings, TranslocoPipe],
  template: `
    @let game = view();
    @if (question(); as asked) {
      <header>
        <h1>{{ 'show.number' | transloco: asked }}</h1>
        @if (game.phase === 'asking') {
          <span role="timer" [attr.aria-label]="'show.timeLeft' | transloco">
            <tf-icon name="clock" /> {{ secondsLeft() }}
          </span>
        }
      </header>
      <section [lang]="game.language">
        <p><tf-rich-text [text]="asked.face.prompt" /></p>
        @if (game.key; as key) {
          <p class="key">
            <small>{{ (game.spread ? 'show.rightAnswer' : 'show.remote.secret') | transloco }}</small>
            <tf-key-text [type]="asked.face.type" [key]="key" [language]="game.language" />
          </p>
          @if (key.explanation) {
            <p class="explanation"><tf-rich-text [text]="key.explanation" /></p>
          }
        }
      </section>
      <footer>
        @if (game.phase !== 'ready') {
          @let total = game.answeredCount + game.waitingCount;
          <span>{{ 'show.remote.answered' | transloco: { answered: game.answeredCount, total } }}</span>
        }
        @if (game.spread; as spread) {
          <span>{{ 'show.board.knewIt' | transloco: { count: spread.right } }}</span>
        }
      </footer>
    } @else {
      <tf-show-standings [view]="game" [players]="players()" [isQuiet]="true" />
    }
  `,
  styles: `
    @use '../look';

    :host {
      display: grid;
      align-content: start;
      gap: 0.7em;
      padding: 0.8em;
      overflow: auto;
      font-size: max(17px, 1.6rem);
      font-weight: 800;
    }
    header,
    footer,
    span {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 0.3em;
    }
    h1 {
      font: inherit;
    }
    section {
      @include look.paper;
      display: grid;
      gap: 0.6em;
      padding: 0.9em;
      border-radius: 1em;
    }
    .key {
      color: #0b6b3a;
      font-size: 1.3em;
      font-weight: 900;
    }
    small {
      display: block;
      color: #5c5f86;
      font-size: 0.62em;
    }
    .explanation {
      font-weight: 600;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShowRemote extends ShowScreen<ShowBoardView> {
  /** By seat. */
  readonly players = input.required<readonly NamedPlayer[]>();
}
