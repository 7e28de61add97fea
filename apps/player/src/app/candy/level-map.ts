import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Stars } from '@teneffus/boards/match3';
import { FLAVOURS } from '@teneffus/games/match3';
import { hostSize, Icon } from '@teneffus/ui';
import type { Best } from './candy-player';

const NARROW_PX = 480;
/** The road is drawn in units of one column. */
const ROW_HEIGHT = { wide: 0.92, narrow: 1.18 };
const LEVELS_PER_COLOUR = 5;
const COLOUR_ORDER = [0, 4, 3, 1, 5];

/** A road that winds down the page, with a stop for each level. */
@Component({
  selector: 'tf-level-map',
  imports: [Icon, Stars, TranslocoPipe],
  template: `
    <svg aria-hidden="true" [attr.viewBox]="'0 0 ' + columns() + ' ' + height()">
      <path class="road" [attr.d]="road()" />
      <path class="stripes" [attr.d]="road()" />
    </svg>
    @for (stop of stops(); track $index) {
      @let isLocked = $index > 0 && !stop.best && !bests()[$index - 1];
      <div [style.left.%]="(100 * stop.x) / columns()" [style.top.%]="(100 * stop.y) / height()">
        <button
          type="button"
          [class.next]="$index === nextPlace() && !stop.best"
          [style.--hue]="isLocked ? null : stop.hue"
          [disabled]="isLocked"
          [attr.aria-label]="'candy.level' | transloco: { number: $index + 1 }"
          (click)="chosen.emit($index)"
        >
          {{ $index + 1 }}
          @if (isLocked) {
            <tf-icon name="lock" />
          }
        </button>
        @if (stop.best; as best) {
          <tf-stars [count]="best.stars" />
        }
      </div>
    }
  `,
  styleUrl: './level-map.scss',
  host: { '[style.--columns]': 'columns()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelMap {
  /** One for each level. */
  readonly bests = input.required<readonly (Best | undefined)[]>();
  readonly nextPlace = input.required<number>();
  readonly chosen = output<number>();

  private readonly size = hostSize();
  private readonly isNarrow = computed(() => this.size().width < NARROW_PX);
  private readonly rowHeight = computed(() => ROW_HEIGHT[this.isNarrow() ? 'narrow' : 'wide']);

  protected readonly columns = computed(() => (this.isNarrow() ? 4 : 5));
  protected readonly height = computed(() => Math.ceil(this.bests().length / this.columns()) * this.rowHeight() + 0.1);
  protected readonly stops = computed(() =>
    this.bests().map((best, place) => {
      const [row, step] = [Math.floor(place / this.columns()), place % this.columns()];
      return {
        x: row % 2 === 0 ? step + 0.5 : this.columns() - step - 0.5,
        y: (row + 0.5) * this.rowHeight() + (step % 2 === 0 ? -0.07 : 0.07),
        hue: FLAVOURS[COLOUR_ORDER[Math.floor(place / LEVELS_PER_COLOUR) % COLOUR_ORDER.length] ?? 0]?.hex,
        best,
      };
    }),
  );
  protected readonly road = computed(() =>
    this.stops()
      .map(({ x, y }, place, stops) => {
        const last = stops[place - 1];
        if (!last) return `M${x} ${y}`;
        const bend = last.x !== x ? (last.x + x) / 2 : x + Math.sign(x - 1) * 0.55;
        return `C${bend} ${last.y} ${bend} ${y} ${x} ${y}`;
      })
      .join(''),
  );
}
