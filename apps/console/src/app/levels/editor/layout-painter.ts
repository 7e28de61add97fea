import { ChangeDetectionStrategy, Component, computed, input, model, signal } from '@angular/core';
import { MatButtonToggleModule } from '@angular/material/button-toggle';
import { TranslocoPipe } from '@jsverse/transloco';
import { BLOCKED, JELLY, OPEN, widthOf, type Fault, type Level } from '@teneffus/games/match3';
import { painted } from './edits';

const MARKS = { blocked: BLOCKED, jelly: JELLY, open: OPEN };
type Brush = keyof typeof MARKS;

@Component({
  selector: 'tf-layout-painter',
  imports: [MatButtonToggleModule, TranslocoPipe],
  template: `
    <mat-button-toggle-group
      hideSingleSelectionIndicator
      [attr.aria-label]="'levels.brush' | transloco"
      [(value)]="brush"
    >
      @for (each of brushes; track each) {
        <mat-button-toggle [value]="each"
          ><i [class]="each"></i>{{ 'levels.cell.' + each | transloco }}</mat-button-toggle
        >
      }
    </mat-button-toggle-group>
    <div class="cells" [style.--columns]="width()">
      @for (cell of cells(); track $index) {
        <button
          type="button"
          [class]="cell.kind"
          [class.faulty]="cell.isFaulty"
          [attr.aria-label]="('levels.cell.at' | transloco: cell) + ('levels.cell.' + cell.kind | transloco)"
          (pointerdown)="press($event, $index)"
          (pointerenter)="$event.buttons === 1 && stroke && paint($index, stroke)"
          (click)="$event.detail === 0 && paint($index, markFor($index))"
        ></button>
      }
    </div>
    <p class="tf-muted">{{ 'levels.paintHint' | transloco }}</p>
  `,
  styleUrl: './layout-painter.scss',
  host: { '(document:pointerup)': 'stroke = null' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LayoutPainter {
  readonly level = model.required<Level>();
  readonly faults = input.required<readonly Fault[]>();

  protected readonly brushes = Object.keys(MARKS) as Brush[];
  protected readonly brush = signal<Brush>('blocked');
  protected stroke: string | null = null;
  protected readonly width = computed(() => widthOf(this.level()));
  protected readonly cells = computed(() =>
    Array.from(this.level().layout.join(''), (mark, cell) => {
      const [row, column] = [Math.floor(cell / this.width()) + 1, (cell % this.width()) + 1];
      const isFaulty = this.faults().some((fault) => fault.row === row && fault.column === column);
      return { row, column, isFaulty, kind: this.brushes.find((brush) => MARKS[brush] === mark) };
    }),
  );

  protected press(event: PointerEvent, cell: number): void {
    if (event.button !== 0) return;
    // A finger would otherwise stay bound to the cell where it came down.
    (event.target as Element).releasePointerCapture(event.pointerId);
    this.paint(cell, (this.stroke = this.markFor(cell)));
  }

  /** A stroke that begins on its own paint rubs it out. */
  protected markFor(cell: number): string {
    return this.cells()[cell]?.kind === this.brush() ? OPEN : MARKS[this.brush()];
  }

  protected paint(cell: number, mark: string): void {
    this.level.update((level) => painted(level, cell, mark));
  }
}
