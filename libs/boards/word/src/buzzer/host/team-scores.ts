import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { BuzzerView } from '@teneffus/games/word/buzzer';
import { LiveWords, teamColour, TeamEmblem } from '@teneffus/ui/live';

/** Every team's score, with the guessing team lit. */
@Component({
  selector: 'tf-buzzer-team-scores',
  imports: [TeamEmblem, TranslocoPipe],
  template: `
    <ul [class.many]="view().scores.length > 4" [attr.aria-label]="'buzzer.teams' | transloco">
      @for (score of view().scores; track $index) {
        <li
          class="tf-panel"
          data-testid="team"
          [attr.aria-current]="$index === view().guess?.team"
          [style.--colour]="colourOf($index)"
        >
          <tf-team-emblem [seat]="$index" />
          <span class="name">{{ words.teamName($index) }}</span>
          <!-- Tracked by value, so that a new score pops. -->
          @for (current of [score]; track current) {
            <strong data-testid="score">{{ current }}</strong>
          }
        </li>
      }
    </ul>
  `,
  styleUrl: './team-scores.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamScores {
  readonly view = input.required<BuzzerView>();

  protected readonly words = inject(LiveWords);
  protected readonly colourOf = teamColour;
}
