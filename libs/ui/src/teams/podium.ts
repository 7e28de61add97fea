import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, contentChild, input, TemplateRef } from '@angular/core';
import type { Standing } from '@teneffus/engine';
import { Icon } from '../icon';
import { teamColour, TeamEmblem } from './team-emblem';

const RISE_MS = 1500;

/** For two teams or more. Its content is a template for a team's own figures, which is given the team's place. */
@Component({
  selector: 'tf-podium',
  imports: [Icon, NgTemplateOutlet, TeamEmblem],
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
            <div class="facts"><ng-container *ngTemplateOutlet="facts(); context: { $implicit: $index }" /></div>
          </div>
        </li>
      }
    </ol>
  `,
  styleUrl: './podium.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Podium {
  readonly standings = input.required<readonly Standing[]>();
  readonly teamNames = input.required<readonly string[]>();

  protected readonly facts = contentChild.required<TemplateRef<unknown>>(TemplateRef);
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
