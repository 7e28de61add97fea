import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { GameDetail } from '@teneffus/contracts';
import { TeamEmblem } from '@teneffus/ui/teams';

/** Who is in which team, and how each has answered at the board. */
@Component({
  selector: 'tf-game-pupils',
  imports: [MatButton, RouterLink, TeamEmblem, TranslocoPipe],
  template: `
    <h2>{{ 'games.teams.pupils' | transloco }}</h2>
    <p class="tf-muted tf-screen-only">{{ 'games.teams.recorded.' + game().game | transloco }}</p>
    <div [class.one]="teams().length === 1">
      @for (team of teams(); track $index) {
        <section>
          @if (teams().length > 1) {
            <h3><tf-team-emblem [seat]="$index" />{{ team.name }}</h3>
          }
          <ul>
            @for (pupil of team.pupils; track pupil.seat) {
              <li>
                <span [class.tf-muted]="pupil.name === null">{{ pupil.name ?? ('games.teams.gone' | transloco) }}</span>
                @if (pupil.answered > 0) {
                  <b>{{ 'games.quiz.right' | transloco: { right: pupil.right, played: pupil.answered } }}</b>
                }
              </li>
            }
          </ul>
        </section>
      }
    </div>
    @if (reportedClassId(); as classId) {
      <a matButton="tonal" class="tf-screen-only" [routerLink]="['/classes', classId, 'report']">
        {{ 'games.teams.report' | transloco }}
      </a>
    }
  `,
  styles: `
    :host {
      display: block;
      break-inside: avoid;
    }
    p {
      font-size: 14px;
    }
    div {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 240px), 1fr));
      gap: 16px 32px;
      margin-top: 12px;
    }
    h3 {
      display: flex;
      align-items: center;
      gap: 8px;
      margin: 0 0 4px;
      font-weight: 800;
    }
    ul {
      margin: 0;
      padding: 0;
      overflow-wrap: anywhere;
    }
    .one ul {
      columns: 280px;
      column-gap: 32px;
    }
    li {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      gap: 12px;
      padding: 5px 0;
      border-bottom: 1px solid var(--mat-sys-outline-variant);
      break-inside: avoid;
    }
    a {
      margin-top: 16px;
    }
    b {
      font-size: 14px;
      white-space: nowrap;
    }
  `,
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GamePupils {
  readonly game = input.required<GameDetail>();

  /** Null until the game has added an answer to the class's report. */
  protected readonly reportedClassId = computed(() => {
    const { classId, pupils = [] } = this.game();
    return pupils.some(({ answered }) => answered > 0) ? classId : null;
  });
  protected readonly teams = computed(() => {
    const { teamNames, pupils = [] } = this.game();
    return teamNames.map((name, seat) => ({ name, pupils: pupils.filter(({ team }) => team === seat) }));
  });
}
