import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { PREPARED_GAMES, type PreparedGameId, type SetSummary } from '@teneffus/contracts';
import { GAME_KINDS } from '../game-kinds';
import { GameOption } from '../game-option';

@Component({
  selector: 'tf-game-choice',
  imports: [GameOption, TranslocoPipe],
  template: `
    <div role="radiogroup" [attr.aria-label]="'games.prepare.game' | transloco">
      @for (id of ids; track id) {
        <tf-game-option
          [icon]="kinds[id].icon"
          [name]="'games.name.' + id | transloco"
          [pitch]="'games.pitch.' + id | transloco"
          [isChosen]="id === game()"
          (chosen)="game.set(id)"
        >
          @if (set(); as set) {
            @let count = kinds[id].suitedCount(set);
            <span class="tf-tag" [class.tf-tone-success]="count > 0">
              {{ (count > 0 ? 'games.prepare.suited' : 'games.prepare.unsuited') | transloco: { count } }}
            </span>
          }
        </tf-game-option>
      }
    </div>
  `,
  styles: `
    div {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
      gap: 16px;
      margin-bottom: 16px;
    }
    .tf-tag {
      white-space: normal;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameChoice {
  readonly game = model.required<PreparedGameId>();
  readonly set = input.required<SetSummary | null>();

  protected readonly ids = PREPARED_GAMES;
  protected readonly kinds = GAME_KINDS;
}
