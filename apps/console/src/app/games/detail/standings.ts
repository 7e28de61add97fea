import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, contentChild, input, TemplateRef } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import type { GameDetail } from '@teneffus/contracts';
import { TeamEmblem } from '@teneffus/ui/teams';
import { LocalNumberPipe } from '../../shared/local-format';

/** Its content is a template for a team's own figures, which is given the team's place in the standings. */
@Component({
  selector: 'tf-standings',
  imports: [LocalNumberPipe, MatIcon, NgTemplateOutlet, TeamEmblem, TranslocoPipe],
  template: `
    @let teams = game().result.standings;
    @for (team of teams; track team.seat) {
      @let hasWon = game().result.finished && team.rank === 1 && teams.length > 1;
      <div class="tf-card" role="listitem" [class.winner]="hasWon">
        <h2><tf-team-emblem [seat]="team.seat" />{{ game().teamNames[team.seat] }}</h2>
        <p class="score">
          {{ team.score | localNumber }}
          @if (teams.length > 1) {
            <span class="tf-tag" [class.tf-tone-warning]="hasWon">
              @if (hasWon) {
                <mat-icon>emoji_events</mat-icon>
              }
              {{ 'games.result.rank' | transloco: { rank: team.rank } }}
            </span>
          }
        </p>
        <p class="tf-muted"><ng-container *ngTemplateOutlet="facts(); context: { $implicit: $index }" /></p>
      </div>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
      gap: 16px;
    }
    .winner {
      border-color: var(--tf-gold);
      box-shadow: 0 0 0 2px var(--tf-gold);
    }
    h2,
    .score {
      display: flex;
      align-items: center;
      gap: 10px;
      overflow-wrap: anywhere;
    }
    .score {
      font-size: 36px;
      font-weight: 900;
    }
    .tf-muted {
      font-size: 14px;
    }
  `,
  host: { role: 'list' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Standings {
  readonly game = input.required<GameDetail>();
  protected readonly facts = contentChild.required<TemplateRef<unknown>>(TemplateRef);
}
