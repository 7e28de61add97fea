import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { DetailOf } from '@teneffus/contracts';
import { TeamEmblem } from '@teneffus/ui/teams';
import { KeyFold } from '../detail/key-fold';
import { keyLines } from './key-lines';

@Component({
  selector: 'tf-answer-key',
  imports: [KeyFold, TeamEmblem, TranslocoPipe],
  template: `
    @let hasTeams = game().teamNames.length > 1;
    <tf-key-fold [lead]="'games.key.lead' | transloco">
      <table>
        <thead>
          <tr>
            <th>{{ 'games.column.number' | transloco }}</th>
            @if (hasTeams) {
              <th>{{ 'games.column.team' | transloco }}</th>
            }
            <th>{{ 'games.column.word' | transloco }}</th>
            <th>{{ 'games.column.clue' | transloco }}</th>
          </tr>
        </thead>
        <tbody>
          @for (line of lines(); track $index) {
            <tr>
              <td class="tf-muted">{{ line.number }}</td>
              @if (hasTeams) {
                <td class="team"><tf-team-emblem [seat]="line.seat" /> {{ game().teamNames[line.seat] }}</td>
              }
              <td class="word" [lang]="game().setup.language">{{ line.word }}</td>
              <td class="clue" [lang]="game().setup.language">{{ line.clue }}</td>
            </tr>
          }
        </tbody>
      </table>
    </tf-key-fold>
  `,
  styleUrl: './_word-table.scss',
  styles: `
    @media print {
      table,
      .clue {
        font-size: 10pt;
        line-height: 1.25;
      }
      table td {
        padding-block: 2px;
      }
    }
  `,
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnswerKey {
  readonly game = input.required<DetailOf<'word'>>();
  protected readonly lines = computed(() => keyLines(this.game().setup));
}
