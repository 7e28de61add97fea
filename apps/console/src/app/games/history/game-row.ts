import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { GameSummary } from '@teneffus/contracts';
import { TeamEmblem } from '@teneffus/ui/teams';
import { LocalDatePipe, LocalNumberPipe } from '../../shared/local-format';
import { RowCode } from '../row-code';
import { isOpen, StatusTag } from '../status-tag';

@Component({
  selector: 'tf-game-row',
  imports: [LocalDatePipe, LocalNumberPipe, RouterLink, RowCode, StatusTag, TeamEmblem, TranslocoPipe],
  template: `
    @let shown = game();
    <a class="tf-card" [routerLink]="shown.id">
      <div class="about">
        <h2>{{ shown.setTitle || ('games.battle.arithmetic' | transloco) }}</h2>
        <p class="tf-muted">
          <tf-status-tag [status]="shown.status" />
          {{ 'games.name.' + shown.game | transloco }} ·
          @if (shown.className) {
            <strong>{{ shown.className }}</strong> ·
          }
          {{ shown.lastPlayedAt ?? shown.createdAt | localDate: 'dateTime' }}
        </p>
      </div>
      <div class="teams">
        @for (team of shown.standings; track team.seat) {
          <span>
            <tf-team-emblem [seat]="team.seat" />{{ shown.teamNames[team.seat] }}
            @if (shown.status !== 'ready') {
              <strong>{{ team.score | localNumber }}</strong>
            }
          </span>
        }
      </div>
      @if (isOpen(shown)) {
        <tf-row-code
          [label]="(shown.code ? 'games.code.title' : 'games.code.expired') | transloco"
          [code]="shown.code"
        />
      }
    </a>
  `,
  styles: `
    a {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 10px 24px;
      padding-block: 16px;
      color: inherit;
      text-decoration: none;
      overflow-wrap: anywhere;
    }
    a:hover {
      border-color: var(--mat-sys-primary);
    }
    .about {
      flex: 0 1 470px;
    }
    h2 {
      margin-bottom: 4px;
      font-size: 18px;
    }
    tf-status-tag {
      margin-right: 8px;
    }
    .teams {
      display: flex;
      flex: 1 1 160px;
      flex-wrap: wrap;
      gap: 6px 20px;
    }
    .teams span {
      display: flex;
      align-items: center;
      gap: 6px;
    }
  `,
  host: { role: 'listitem' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameRow {
  readonly game = input.required<GameSummary>();
  protected readonly isOpen = isOpen;
}
