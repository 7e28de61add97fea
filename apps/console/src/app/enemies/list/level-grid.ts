import { ChangeDetectionStrategy, Component, computed, input, model } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { ENEMY_TYPES, layerOf, MAX_LEVEL, type Enemy } from '@teneffus/games/combat';

export type Slot = Pick<Enemy, 'level' | 'type'>;

/** With fewer than a layer meets, some come twice. */
const MET_IN_A_LAYER = { normal: 8, boss: 2 };
const LEVELS = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);

/** How many enemies each level has, and which layer draws them. */
@Component({
  selector: 'tf-level-grid',
  imports: [TranslocoPipe],
  template: `
    <table>
      <thead>
        <tr>
          <th scope="col">{{ 'enemies.field.level' | transloco }}</th>
          @for (level of levels; track level) {
            <th scope="col">{{ level }}</th>
          }
        </tr>
      </thead>
      <tbody>
        @for (row of rows(); track row.type) {
          <tr>
            <th scope="row">{{ 'enemies.type.' + row.type | transloco }}</th>
            @for (cell of row.cells; track cell.level) {
              @let isChosen = chosen()?.level === cell.level && chosen()?.type === cell.type;
              <td>
                @if (cell.layer || cell.count) {
                  <button
                    type="button"
                    [class]="cell.tone"
                    [disabled]="!isChoosable()"
                    [attr.aria-pressed]="isChosen"
                    (click)="chosen.set(isChosen ? null : cell)"
                  >
                    <strong>{{ cell.count || ('enemies.grid.none' | transloco) }}</strong>
                    <small>{{ (cell.layer ? 'enemies.layer' : 'enemies.grid.unused') | transloco: cell }}</small>
                  </button>
                }
              </td>
            }
          </tr>
        }
      </tbody>
    </table>
  `,
  styles: `
    :host {
      display: block;
      overflow-x: auto;
    }
    table {
      width: 100%;
      min-width: 780px;
      border-spacing: 3px;
      table-layout: fixed;
      font-size: 14px;
    }
    td {
      padding: 0;
    }
    th:first-child {
      text-align: left;
    }
    button {
      display: grid;
      width: 100%;
      min-height: 52px;
      padding: 4px 0;
      border: 0;
      border-radius: 10px;
      font: inherit;
      line-height: 1.25;
    }
    button:enabled {
      cursor: pointer;
    }
    [aria-pressed='true'] {
      box-shadow: inset 0 0 0 2px var(--mat-sys-primary);
    }
    strong {
      font-size: 18px;
    }
    small {
      font-size: 11px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelGrid {
  readonly enemies = input.required<readonly Enemy[]>();
  readonly isChoosable = input(false);
  readonly chosen = model<Slot | null>(null);

  protected readonly levels = LEVELS;
  protected readonly rows = computed(() =>
    ENEMY_TYPES.map((type) => ({
      type,
      cells: LEVELS.map((level) => {
        const count = this.enemies().filter((enemy) => enemy.type === type && enemy.level === level).length;
        const layer = layerOf({ level, type });
        const tone = count === 0 ? 'error' : layer === null || count < MET_IN_A_LAYER[type] ? 'warning' : 'success';
        return { level, type, count, layer, tone: `tf-tone-${tone}` };
      }),
    })),
  );
}
