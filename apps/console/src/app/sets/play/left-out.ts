import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { PLAYABLE_LENGTH } from '@teneffus/games/word';
import { LocalNumberPipe } from '../../shared/local-format';
import { columnFor, type Fit, type Reason } from '../draft/review';
import type { Cell } from '../draft/rows';
import { GridModel } from '../grid/grid-model';

/** Why questions are left out of a game. Each press on a reason leads to the next such row. */
@Component({
  selector: 'tf-left-out',
  imports: [LocalNumberPipe, TranslocoPipe],
  template: `
    @for (item of reasons(); track item.reason) {
      <button (click)="seekNext(item.reason, item.rows)">
        <b>{{ item.rows.length | localNumber }}</b>
        <span>{{ 'sets.play.reasons.' + item.reason | transloco: wordLength }}</span>
        <u>{{ 'sets.play.show' | transloco }}</u>
      </button>
    }
  `,
  styles: `
    :host {
      display: grid;
    }
    button {
      display: flex;
      align-items: center;
      gap: 8px;
      min-height: 48px;
      padding: 0;
      border: 0;
      background: none;
      color: inherit;
      font: 14px / 18px var(--tf-font);
      text-align: left;
      cursor: pointer;
    }
    span {
      flex: 1;
    }
    u {
      font-weight: 700;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LeftOut {
  private readonly cursor = inject(GridModel).cursor;

  readonly fit = input.required<Fit>();
  readonly sought = output<Cell>();

  protected readonly wordLength = PLAYABLE_LENGTH;
  protected readonly reasons = computed(() => Array.from(this.fit().leftOut, ([reason, rows]) => ({ reason, rows })));

  protected seekNext(reason: Reason, rows: number[]): void {
    const row = rows.find((index) => index > (this.cursor()?.row ?? -1)) ?? rows[0] ?? 0;
    this.sought.emit({ row, column: columnFor(reason) });
  }
}
