import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { timeLeft } from '@teneffus/engine';
import type { WordView } from '@teneffus/games/word';
import { minutesAndSeconds } from '@teneffus/ui';
import { teamColour, TeamEmblem } from '@teneffus/ui/teams';

/** Every team's score and clock, with the playing team lit. */
@Component({
  selector: 'tf-word-team-strip',
  imports: [TeamEmblem],
  template: `
    @for (team of teams(); track $index) {
      <div
        class="team tf-panel"
        data-testid="team"
        [attr.aria-current]="$index === view().seat"
        [style.--colour]="team.colour"
      >
        <tf-team-emblem [seat]="$index" />
        <span class="name">{{ team.name }}</span>
        <strong>{{ team.score }}</strong>
        <span class="clock">{{ team.clock }}</span>
      </div>
    }
  `,
  styleUrl: './team-strip.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamStrip {
  readonly view = input.required<WordView>();
  readonly teamNames = input.required<readonly string[]>();
  readonly nowMs = input.required<number>();

  protected readonly teams = computed(() =>
    this.view().teams.map(({ score, clock }, seat) => ({
      name: this.teamNames()[seat],
      colour: teamColour(seat),
      score,
      clock: minutesAndSeconds(timeLeft(clock, this.nowMs())),
    })),
  );
}
