import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  signal,
  viewChild,
  viewChildren,
  type ElementRef,
} from '@angular/core';
import { TranslocoService } from '@jsverse/transloco';
import { BLOCKED, colourOf, FLAVOURS, type Swap } from '@teneffus/games/match3';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { Candy, powerName } from '../candy/candy';
import { faceText, type Faces } from '../candy/faces';
import type { Playback } from '../playback/playback';
import { pieceAt, type Piece } from '../playback/scene';
import { FlashLayer } from './flash-layer';
import type { Hands } from './hands';
import { MovingPiece } from './moving-piece';

/** In cells. */
const DRAG_DISTANCE = 0.35;
const ARROWS: Partial<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Cells that stand still and take the input, under candies that move and take none. */
@Component({
  selector: 'tf-grid',
  imports: [Candy, FlashLayer, MovingPiece],
  templateUrl: './grid.html',
  styleUrl: './grid.scss',
  host: {
    '[style.--columns]': 'scene().width',
    '[style.--rows]': 'layout().length',
    '(document:keydown)': 'steer($event)',
    '(document:pointermove)': 'drag($event)',
    '(document:pointerup)': 'grip = null',
    '(document:pointercancel)': 'grip = null',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Grid {
  readonly layout = input.required<readonly string[]>();
  readonly playback = input.required<Playback>();
  readonly hands = input.required<Hands>();
  readonly faces = input.required<Faces>();
  readonly hint = input.required<Swap | null>();
  /** A hand that acts the hint out. */
  readonly showsHand = input(false);
  readonly flashLayer = viewChild.required(FlashLayer);

  private readonly transloco = inject(TranslocoService);
  private readonly language = inject(LanguageChoice).current;
  private readonly buttons = viewChildren<ElementRef<HTMLElement>>('button');

  protected readonly scene = computed(() => this.playback().scene());
  protected readonly cursor = signal(0);
  protected grip: { pointerId: number; cell: number; x: number; y: number; cellPx: number } | null = null;

  protected readonly cells = computed(() => {
    const scene = this.scene();
    const pieces = new Map(scene.pieces.map((piece) => [piece.cell, piece]));
    return Array.from(this.layout().join(''), (mark, cell) => {
      const [row, column] = [Math.floor(cell / scene.width), cell % scene.width];
      const hasJelly = scene.tally.jelly.includes(cell);
      const label = this.describe(pieces.get(cell), hasJelly);
      return { isBlocked: mark === BLOCKED, isDark: (row + column) % 2 === 1, hasJelly, label, row, column };
    });
  });

  /** A step of this many cells in the way that a hinted piece would go. */
  protected wayOf(cell: number, cells: number): string | null {
    const hint = this.hint();
    if (cell !== hint?.from && cell !== hint?.to) return null;
    const step = cell === hint.from ? cells : -cells;
    return hint.to - hint.from === 1 ? `${step}em, 0` : `0, ${step}em`;
  }

  protected press(event: PointerEvent, cell: number): void {
    if (event.button !== 0 || this.grip) return;
    const { pointerId, clientX: x, clientY: y } = event;
    const cellPx = (event.currentTarget as HTMLElement).offsetWidth;
    const couldDrag = this.hands().booster() === null;
    if (this.tap(cell) && couldDrag && !this.playback().isBusy()) this.grip = { pointerId, cell, x, y, cellPx };
  }

  /** A key or a screen reader. A pointer has been handled when it went down. */
  protected click({ detail }: MouseEvent, cell: number): void {
    if (detail === 0) this.tap(cell);
  }

  protected drag({ pointerId, clientX, clientY }: PointerEvent): void {
    if (this.grip?.pointerId !== pointerId) return;
    const { cell, x, y, cellPx } = this.grip;
    const [across, down] = [(clientX - x) / cellPx, (clientY - y) / cellPx];
    if (Math.hypot(across, down) < DRAG_DISTANCE) return;
    this.grip = null;
    if (Math.abs(across) > Math.abs(down)) this.hands().push(cell, Math.sign(across), 0);
    else this.hands().push(cell, 0, Math.sign(down));
  }

  protected steer(event: KeyboardEvent): void {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined || down === undefined || event.altKey || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    this.playback().skip();
    const selected = this.hands().selected();
    if (selected !== null) this.hands().push(selected, across, down);

    const { row = 0, column = 0 } = this.cells()[this.cursor()] ?? {};
    const next = this.cells().findIndex((cell) => cell.row === row + down && cell.column === column + across);
    if (next >= 0) this.cursor.set(next);
    this.buttons()[this.cursor()]?.nativeElement.focus();
  }

  /** Ends a cascade first. False if that put another candy under the finger, which she cannot have meant. */
  private tap(cell: number): boolean {
    const seen = pieceAt(this.scene(), cell);
    this.playback().skip();
    this.cursor.set(cell);
    if (seen?.id !== pieceAt(this.scene(), cell)?.id) return false;
    const held = this.hands().selected();
    this.hands().tap(cell);
    return held === cell || this.hands().selected() === cell;
  }

  private describe(piece: Piece | undefined, hasJelly: boolean): string {
    const text = (key: string) => this.transloco.translate(key, {}, this.language());
    if (!piece) return text('candy.cell.empty');
    const face = this.faces()(piece.candy, piece.id);
    const power = powerName(piece.candy);
    return [
      face ? faceText(face) : FLAVOURS[colourOf(piece.candy)]?.name[this.language()],
      power !== 'plain' && text(`candy.power.${power}`),
      hasJelly && text('candy.cell.jelly'),
    ]
      .filter(Boolean)
      .join(', ');
  }
}
