import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Outcome, TileView } from '@teneffus/games/word';
import type { Entry } from '@teneffus/games/word/solo';
import { hostSize } from '@teneffus/ui';
import { layOutTiles } from './tile-layout';

@Component({
  selector: 'tf-word-tile-rack',
  imports: [TranslocoPipe],
  template: `
    @for (line of layout().lines; track $index) {
      <div class="line">
        @for (index of line; track index) {
          @let tile = tiles()[index];
          @let key = entry()?.keys?.[index];
          @if (tile?.kind === 'letter') {
            <div
              class="tile"
              data-testid="tile"
              role="img"
              [attr.aria-label]="tile?.text ?? key ?? ('wordBoard.closedLetter' | transloco)"
              [class.open]="tile?.text"
              [class.typed]="key"
              [class.cursor]="entry()?.cursor === index"
              [style.--place]="index"
            >
              @if (tile?.text ?? key; as text) {
                <span>{{ text }}</span>
              }
            </div>
          } @else {
            <div class="mark">{{ tile?.text }}</div>
          }
        }
      </div>
    }
  `,
  styleUrl: './tile-rack.scss',
  host: { '[class]': 'outcome()', '[style.--size.px]': 'layout().size' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TileRack {
  readonly tiles = input.required<readonly TileView[]>();
  /** Set while the word is shown after it has ended. */
  readonly outcome = input<Outcome>();
  /** Set while a pupil who plays alone writes her guess. */
  readonly entry = input<Entry>();
  /** A long word is cut into lines sooner than have narrower tiles. */
  readonly smallestPx = input(0);

  private readonly box = hostSize();
  protected readonly layout = computed(() => layOutTiles(this.tiles(), this.box(), this.smallestPx()));
}
