import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import { PREPARED_GAMES, type PreparedGameId, type SetSummary } from '@teneffus/contracts';
import { GAME_KINDS } from '../game-kinds';

@Component({
  selector: 'tf-game-choice',
  imports: [MatIcon, TranslocoPipe],
  template: `
    <div role="radiogroup" [attr.aria-label]="'games.prepare.game' | transloco">
      @for (id of ids; track id) {
        <label class="tf-card" [class.chosen]="id === game()">
          <mat-icon>{{ kinds[id].icon }}</mat-icon>
          <span class="about">
            <strong>{{ 'games.name.' + id | transloco }}</strong>
            <small class="tf-muted">{{ 'games.pitch.' + id | transloco }}</small>
            @if (set(); as set) {
              @let count = kinds[id].suitedCount(set);
              <span class="tf-tag" [class.tf-tone-success]="count > 0">
                {{ (count > 0 ? 'games.prepare.suited' : 'games.prepare.unsuited') | transloco: { count } }}
              </span>
            }
          </span>
          <input type="radio" name="game" [checked]="id === game()" (change)="game.set(id)" />
        </label>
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
    label {
      display: flex;
      align-items: center;
      gap: 14px;
      padding-block: 14px;
      cursor: pointer;
    }
    .chosen {
      border-color: var(--mat-sys-primary);
      box-shadow: 0 0 0 2px var(--mat-sys-primary);
    }
    mat-icon {
      flex: none;
      padding: 12px;
      border-radius: 14px;
      background: var(--tf-gold);
      color: var(--tf-night);
    }
    .about {
      display: grid;
      flex: 1;
      justify-items: start;
      gap: 2px;
    }
    strong {
      font-size: 18px;
      font-weight: 800;
    }
    small {
      font-size: 14px;
    }
    .tf-tag {
      white-space: normal;
    }
    input {
      flex: none;
      width: 20px;
      height: 20px;
      accent-color: var(--mat-sys-primary);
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
