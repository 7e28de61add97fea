import { signal } from '@angular/core';
import { areNeighbours, BLOCK, type Match3Intent, type Match3View, type Swap } from '@teneffus/games/match3';

export type AimedBooster = 'hammer' | 'bomb';

interface Surroundings {
  /** It has no swaps while no move may be made. */
  view(): Pick<Match3View, 'board' | 'swaps'>;
  intend(intent: Match3Intent): void;
  slideBack(swap: Swap): void;
}

/** Turns taps, drags and keys on cells into intents. */
export class Hands {
  readonly selected = signal<number | null>(null);
  readonly booster = signal<AimedBooster | null>(null);

  constructor(private readonly board: Surroundings) {}

  tap(cell: number): void {
    const [selected, booster] = [this.selected(), this.booster()];
    if (!this.holdsCandy(cell)) {
      this.selected.set(null);
    } else if (booster) {
      this.cancel();
      this.board.intend({ type: booster, cell });
    } else if (selected !== null && areNeighbours(this.board.view().board, selected, cell)) {
      this.swap(selected, cell);
    } else {
      this.selected.set(selected === cell ? null : cell);
    }
  }

  /** Pushes the candy in `from` one step across or down. */
  push(from: number, across: number, down: number): void {
    const { board } = this.board.view();
    const to = from + across + down * board.width;
    if (areNeighbours(board, from, to) && this.holdsCandy(from) && this.holdsCandy(to)) this.swap(from, to);
  }

  toggle(booster: AimedBooster): void {
    this.selected.set(null);
    this.booster.update((held) => (held === booster ? null : booster));
  }

  cancel(): void {
    this.selected.set(null);
    this.booster.set(null);
  }

  private swap(from: number, to: number): void {
    this.cancel();
    const isLegal = this.board
      .view()
      .swaps.some((swap) => swap.from === Math.min(from, to) && swap.to === Math.max(from, to));
    if (isLegal) this.board.intend({ type: 'swap', from, to });
    else this.board.slideBack({ from, to });
  }

  private holdsCandy(cell: number): boolean {
    const { board, swaps } = this.board.view();
    return swaps.length > 0 && (board.cells[cell] ?? BLOCK) !== BLOCK;
  }
}
