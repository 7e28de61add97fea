import { BreakpointObserver } from '@angular/cdk/layout';
import { afterEveryRender, computed, Directive, ElementRef, inject, input, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { map } from 'rxjs';
import { scaledPx } from '../../shared/scaled-px';

/** As in `_columns.scss`, where the prompt moves under its answer. */
const STACKED = `(max-width: ${699 / 16}rem)`;
const ROW_HEIGHT_PX = { wide: 56, stacked: 104 };
const SPARE_ROWS = 6;

/**
 * Works out which rows of a long list are near the screen, as the page scrolls.
 * The CDK's virtual scroll would recycle the field that she is typing in, so the grid draws its own rows.
 */
@Directive({
  selector: '[tfRowWindow]',
  host: {
    '[style.height.px]': 'rowCount() * rowHeight()',
    '[style.--row-height.px]': 'rowHeight()',
    '(window:scroll)': 'measure()',
    '(window:resize)': 'measure()',
  },
})
export class RowWindow {
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly first = signal(0);
  private readonly end = signal(0);

  readonly rowCount = input.required<number>({ alias: 'tfRowWindow' });

  readonly rowHeight = toSignal(
    inject(BreakpointObserver)
      .observe(STACKED)
      .pipe(map(({ matches }) => scaledPx(ROW_HEIGHT_PX[matches ? 'stacked' : 'wide']))),
    { initialValue: ROW_HEIGHT_PX.wide },
  );
  readonly indexes = computed(() => Array.from({ length: this.end() - this.first() }, (_, at) => this.first() + at));

  constructor() {
    afterEveryRender({ read: () => this.measure() });
  }

  /** In rows from the top of the list, with a fraction. */
  rowAt(clientY: number): number {
    return (clientY - this.element.getBoundingClientRect().top) / this.rowHeight();
  }

  /** Scrolls as little as it takes to bring the row between these two heights of the screen. */
  reveal(row: number, top: number, bottom: number): void {
    const rowTop = this.element.getBoundingClientRect().top + row * this.rowHeight();
    const distance = Math.min(rowTop - top, Math.max(0, rowTop + this.rowHeight() - bottom));
    if (distance !== 0) scrollBy(0, distance);
  }

  protected measure(): void {
    this.first.set(Math.max(0, Math.floor(this.rowAt(0)) - SPARE_ROWS));
    this.end.set(Math.max(0, Math.ceil(this.rowAt(innerHeight))) + SPARE_ROWS);
  }
}
