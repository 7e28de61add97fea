import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { WordStanding } from '@teneffus/games/word';
import { Icon } from '@teneffus/ui';
import { teamColour, TeamEmblem } from '@teneffus/ui/teams';
import { StandingFacts } from './standing-facts';

const RISE_MS = 1500;

@Component({
  selector: 'tf-word-podium',
  imports: [Icon, StandingFacts, TeamEmblem],
  template: `
    <ol>
      @for (step of steps(); track step.standing.seat) {
        <li [style]="step.style" data-testid="standing">
          <div class="team">
            @if (step.standing.rank === 1) {
              <tf-icon name="crown" />
            }
            <tf-team-emblem [seat]="step.standing.seat" />
            <span class="name">{{ step.name }}</span>
            <strong>{{ step.standing.score }}</strong>
          </div>
          <div class="block">
            <span class="rank">{{ step.standing.rank }}</span>
            <tf-word-standing-facts [standing]="step.standing" />
          </div>
        </li>
      }
    </ol>
  `,
  styleUrl: './podium.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Podium {
  readonly standings = input.required<readonly WordStanding[]>();
  readonly teamNames = input.required<readonly string[]>();

  protected readonly steps = computed(() =>
    this.standings().map((standing, place, all) => ({
      standing,
      name: this.teamNames()[standing.seat],
      style: {
        '--colour': teamColour(standing.seat),
        '--height': Math.max(0, 4 - standing.rank),
        // The winner stands in the middle, with the others to its left and right in turn.
        '--order': place % 2 === 0 ? place : -place,
        // The last team rises first.
        'animation-delay': `${RISE_MS * (1 - place / (all.length - 1))}ms`,
      },
    })),
  );
}
