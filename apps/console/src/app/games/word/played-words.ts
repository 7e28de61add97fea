import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import type { DetailOf } from '@teneffus/contracts';
import type { Outcome } from '@teneffus/games/word';
import { TeamEmblem } from '@teneffus/ui/teams';
import { LocalNumberPipe } from '../../shared/local-format';

const LOOKS: Record<Outcome, { icon: string; tone: string }> = {
  right: { icon: 'check', tone: 'tf-tone-success' },
  wrong: { icon: 'close', tone: 'tf-tone-error' },
  timeout: { icon: 'timer_off', tone: 'tf-tone-error' },
  revealed: { icon: 'visibility', tone: 'tf-tone-warning' },
  unanswered: { icon: 'remove', tone: '' },
};

@Component({
  selector: 'tf-played-words',
  imports: [LocalNumberPipe, MatIcon, TeamEmblem, TranslocoPipe],
  template: `
    @let hasTeams = game().teamNames.length > 1;
    <h2>{{ 'games.result.words' | transloco }}</h2>
    <table>
      <thead>
        <tr>
          <th>{{ 'games.column.word' | transloco }}</th>
          <th>{{ 'games.column.clue' | transloco }}</th>
          @if (hasTeams) {
            <th>{{ 'games.column.team' | transloco }}</th>
          }
          <th>{{ 'games.column.outcome' | transloco }}</th>
          <th class="points">{{ 'games.column.points' | transloco }}</th>
        </tr>
      </thead>
      <tbody>
        @for (played of game().result.words; track $index) {
          @let look = looks[played.outcome];
          <tr>
            <td class="word" [lang]="game().setup.language">{{ played.word }}</td>
            <td class="clue" [lang]="game().setup.language">{{ played.clue }}</td>
            @if (hasTeams) {
              <td class="team"><tf-team-emblem [seat]="played.seat" /> {{ game().teamNames[played.seat] }}</td>
            }
            <td>
              <span class="tf-tag" [class]="look.tone">
                <mat-icon>{{ look.icon }}</mat-icon>
                {{ 'games.outcome.' + played.outcome | transloco }}
              </span>
              @if (played.lettersOpened > 0 && played.outcome !== 'revealed') {
                <small class="tf-muted">{{
                  'games.result.letters' | transloco: { count: played.lettersOpened }
                }}</small>
              }
            </td>
            <td class="points">{{ played.points > 0 ? '+' : '' }}{{ played.points | localNumber }}</td>
          </tr>
        }
      </tbody>
    </table>
  `,
  styleUrl: './_word-table.scss',
  styles: `
    .points {
      margin-left: auto;
      font-weight: 800;
      text-align: right;
    }
    small {
      display: block;
      white-space: nowrap;
    }
  `,
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayedWords {
  readonly game = input.required<DetailOf<'word'>>();
  protected readonly looks = LOOKS;
}
