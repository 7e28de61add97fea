import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { WordView } from '@teneffus/games/word';
import { Icon, minutesAndSeconds, ScreenButtons } from '@teneffus/ui';
import { TeamEmblem } from '@teneffus/ui/teams';
import { WordRules } from './word-rules';

/** A prepared game waits here, so the clock starts only when the class is ready. */
@Component({
  selector: 'tf-word-lobby',
  imports: [Icon, ScreenButtons, TeamEmblem, TranslocoPipe, WordRules],
  template: `
    <div class="middle">
      <header class="tf-marquee">
        <h1>{{ 'wordBoard.lobby.ready' | transloco }}</h1>
        <p class="title">{{ title() }}</p>
        <p class="summary">{{ 'wordBoard.lobby.summary' | transloco: summary() }}</p>
      </header>
      <ul>
        @for (name of teamNames(); track $index) {
          <li class="tf-panel" [style.--place]="$index"><tf-team-emblem [seat]="$index" />{{ name }}</li>
        }
      </ul>
      <button type="button" class="tf-button gold start" data-testid="start" (click)="started.emit()">
        <tf-icon name="play" /> {{ 'wordBoard.lobby.start' | transloco }}
      </button>
      <tf-word-rules />
    </div>
    <footer>
      <tf-screen-buttons />
      <button
        type="button"
        class="tf-round"
        [attr.aria-label]="'wordBoard.pause.leave' | transloco"
        (click)="left.emit()"
      >
        <tf-icon name="home" />
      </button>
    </footer>
  `,
  styleUrl: './lobby.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Lobby {
  readonly view = input.required<WordView>();
  readonly teamNames = input.required<readonly string[]>();
  readonly title = input.required<string>();

  readonly started = output();
  readonly left = output();

  protected readonly summary = computed(() => {
    const [team] = this.view().teams;
    return { words: team?.outcomes.length, time: minutesAndSeconds(team?.clock.leftMs ?? 0) };
  });
}
