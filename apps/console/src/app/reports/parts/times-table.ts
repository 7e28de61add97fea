import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { TABLE_SIZE, type TableFact } from '@teneffus/contracts';
import { StandingLegend } from './standing-legend';
import { colours, LOOKS, rateOf } from './standings';

@Component({
  selector: 'tf-times-table',
  imports: [StandingLegend, TranslocoPipe],
  template: `
    <h2 id="times-table">{{ 'reports.table.title' | transloco }}</h2>
    <p class="hint">{{ 'reports.table.hint' | transloco }}</p>
    <table aria-labelledby="times-table">
      <tr>
        <th scope="col">×</th>
        @for (factor of factors(); track factor) {
          <th scope="col">{{ factor }}</th>
        }
      </tr>
      @for (row of factors(); track row) {
        <tr>
          <th scope="row">{{ row }}</th>
          @for (column of factors(); track column) {
            @if (factAt(row, column); as fact) {
              <td [style]="colours(fact.standing)">
                <small role="img" [attr.aria-label]="'reports.standing.' + fact.standing | transloco">{{
                  looks[fact.standing].sign
                }}</small>
                @if (fact.standing !== 'thin') {
                  {{ (100 * rateOf(fact)).toFixed() }}
                }
              </td>
            } @else {
              <td class="unasked"></td>
            }
          }
        </tr>
      }
    </table>
    <tf-standing-legend />
  `,
  styleUrl: './times-table.scss',
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TimesTable {
  readonly facts = input.required<readonly TableFact[]>();

  protected readonly looks = LOOKS;
  protected readonly colours = colours;
  protected readonly rateOf = rateOf;

  /** Only the youngest are asked the ones. */
  protected readonly factors = computed(() => {
    const all = Array.from({ length: TABLE_SIZE }, (_, place) => place + 1);
    return this.facts().some(({ factors }) => factors[0] === 1) ? all : all.slice(1);
  });

  protected factAt(a: number, b: number): TableFact | undefined {
    return this.facts().find(({ factors }) => factors[0] === Math.min(a, b) && factors[1] === Math.max(a, b));
  }
}
