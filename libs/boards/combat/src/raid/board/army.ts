import { ChangeDetectionStrategy, Component, computed, ElementRef, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Ally } from '@teneffus/games/combat/raid';
import { hostSize } from '@teneffus/ui';
import { Avatar } from '@teneffus/ui/live';
import { heat, heatColour } from '../../arena/combo';
import { prefersStillness } from '../../arena/moves';
import { gridFor } from './grid';

const CELL_RATIO = 1.3;
/** An old board's processor draws this many at once with ease. The other hitters still leap. */
const MOST_BOLTS = 10;
const FLIGHT_MS = 320;
const LIT_MS = 1400;

const centreOf = (element: Element) => {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
};

/** Every child, by name. A glow shows her best combo, which never falls, so nothing here shows a miss. */
@Component({
  selector: 'tf-raid-army',
  imports: [Avatar, TranslocoPipe],
  template: `
    <ul [attr.aria-label]="'raid.allies' | transloco" [style.font-size.px]="cellWidth() / 10">
      @for (ally of allies(); track ally.seat) {
        <li data-testid="ally" [attr.data-seat]="ally.seat" [style.color]="heatColour(ally.bestCombo)">
          <i class="glow" [style.opacity]="heat(ally.bestCombo)"></i>
          <tf-avatar [seat]="ally.seat" />
          <span class="tag" [style.--letters]="names()[ally.seat]?.length || 1">
            <i class="lit"></i>
            <span>{{ names()[ally.seat] }}</span>
          </span>
          <i class="shot"></i>
        </li>
      } @empty {
        <li class="nobody tf-panel">{{ 'raid.nobody' | transloco }}</li>
      }
    </ul>
  `,
  styleUrl: './army.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Army {
  readonly allies = input.required<readonly Ally[]>();
  /** By seat. */
  readonly names = input.required<readonly string[]>();

  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly box = hostSize();
  private readonly count = computed(() => this.allies().length);

  protected readonly heat = heat;
  protected readonly heatColour = heatColour;
  protected readonly cellWidth = computed(() =>
    Math.floor(gridFor(this.count(), this.box(), CELL_RATIO, this.box().width / 3).width - 0.5),
  );

  /** Lights up these children, who throw at `target` if there is one. */
  cheer(hitters: readonly Ally[], target: Element | null): void {
    const cells = hitters.flatMap(({ seat }) => this.element.querySelector(`[data-seat="${seat}"]`) ?? []);
    const isStill = prefersStillness();
    // Everything is measured before anything moves, so that the page is laid out once.
    const to = target && !isStill ? centreOf(target) : null;
    const flights = to ? cells.slice(0, MOST_BOLTS).map((cell) => ({ cell, from: centreOf(cell), to })) : [];

    for (const cell of cells) {
      cell.querySelector('.lit')?.animate({ opacity: [1, 1, 0] }, LIT_MS);
      if (isStill) continue;
      const leap = ['none', 'translate(18%, -32%) rotate(16deg) scale(1.25)', 'none'];
      cell.querySelector('tf-avatar')?.animate({ transform: leap }, { duration: 480, easing: 'ease-out' });
    }
    for (const { cell, from, to } of flights) {
      const [x, y] = [to.x - from.x, to.y - from.y];
      const turned = `rotate(${Math.atan2(y, x)}rad)`;
      const transform = [`translate(0, 0) ${turned}`, `translate(${x}px, ${y}px) ${turned}`];
      cell.querySelector('.shot')?.animate({ transform, opacity: [1, 1] }, { duration: FLIGHT_MS, easing: 'ease-in' });
    }
  }
}
