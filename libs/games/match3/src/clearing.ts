import {
  at,
  BLOCK,
  BOMB,
  CLEARS_COLUMN,
  CLEARS_ROW,
  COLOUR_CANDY,
  COLOUR_COUNT,
  colourOf,
  EMPTY,
  isStriped,
  PLAIN,
  powerOf,
  RAINBOW,
  type Board,
} from './candy';
import type { Match } from './matches';
import type { Swap } from './swaps';

const CANDY_POINTS = 60;
const bonusFor = (power: number) => (power === RAINBOW ? 600 : power === BOMB ? 450 : 300);

/** `reach` is how many cells it spreads to each side of its line or centre. */
export type Blast =
  | { kind: 'row' | 'column' | 'square'; cell: number; reach: number }
  | { kind: 'colour'; cell: number; targets: number[] };

/** One round of candies leaving the board. It empties their cells as it goes. */
export class Clearing {
  readonly cells: number[] = [];
  /** What was in each of `cells`. */
  readonly candies: number[] = [];
  readonly blasts: Blast[] = [];
  readonly made: { cell: number; candy: number }[] = [];
  private bonus = 0;
  private setOff = 0;

  constructor(private readonly board: Board) {}

  /** Before any multiplier. */
  get points(): number {
    return this.cells.length * CANDY_POINTS + this.bonus;
  }

  matches(matches: readonly Match[], swap?: Swap): this {
    for (const { cells, power, middle } of matches) {
      if (power !== PLAIN) {
        const cell = swap && cells.includes(swap.to) ? swap.to : swap && cells.includes(swap.from) ? swap.from : middle;
        this.made.push({ cell, candy: power === RAINBOW ? COLOUR_CANDY : power | colourOf(at(this.board, cell)) });
        this.bonus += bonusFor(power);
      }
      for (const cell of cells) this.take(cell);
    }
    return this.finish();
  }

  /** The two candies have already changed places. */
  pair({ from, to }: Swap): this {
    const weaker = Math.min(at(this.board, from), at(this.board, to));
    const stronger = Math.max(at(this.board, from), at(this.board, to));
    this.take(from);
    this.take(to);
    // Their own powers give way to the pair's.
    this.setOff = this.cells.length;

    if (weaker === COLOUR_CANDY) {
      this.area('square', to, this.board.cells.length);
    } else if (stronger === COLOUR_CANDY) {
      this.colour(to, colourOf(weaker), powerOf(weaker));
      this.fire(to, powerOf(weaker));
    } else if (powerOf(weaker) === BOMB) {
      this.area('square', to, 2);
    } else {
      const reach = powerOf(stronger) === BOMB ? 1 : 0;
      this.area('row', to, reach);
      this.area('column', to, reach);
    }
    return this.finish();
  }

  booster(cell: number, reach: number): this {
    this.area('square', cell, reach);
    return this.finish();
  }

  /** Sets off each special that was taken, and those that they take. New specials appear only after that. */
  private finish(): this {
    for (; this.setOff < this.cells.length; this.setOff++) {
      this.fire(this.cells[this.setOff] ?? 0, powerOf(this.candies[this.setOff] ?? 0));
    }
    for (const { cell, candy } of this.made) this.board.cells[cell] = candy;
    return this;
  }

  private fire(cell: number, power: number): void {
    if (power === PLAIN) return;
    if (power === RAINBOW) this.colour(cell, this.commonestColour(), PLAIN);
    else if (power === BOMB) this.area('square', cell, 1);
    else this.area(power === CLEARS_ROW ? 'row' : 'column', cell, 0);
  }

  private area(kind: 'row' | 'column' | 'square', cell: number, reach: number): void {
    const { width, cells } = this.board;
    const height = cells.length / width;
    const [row, column] = [Math.floor(cell / width), cell % width];
    const down = kind === 'column' ? height : reach;
    const across = kind === 'row' ? width : reach;
    this.blasts.push({ kind, cell, reach: Math.min(reach, Math.max(width, height)) });
    for (let y = Math.max(0, row - down); y <= Math.min(height - 1, row + down); y++) {
      for (let x = Math.max(0, column - across); x <= Math.min(width - 1, column + across); x++)
        this.take(y * width + x);
    }
  }

  /** Takes every candy of a colour, after giving the plain ones `power`. */
  private colour(cell: number, colour: number, power: number): void {
    const targets: number[] = [];
    this.board.cells.forEach((candy, target) => {
      if (colourOf(candy) !== colour) return;
      const given = isStriped(power) ? (targets.length % 2 === 0 ? CLEARS_ROW : CLEARS_COLUMN) : power;
      if (powerOf(candy) === PLAIN) this.board.cells[target] = given | colour;
      targets.push(target);
      this.take(target);
    });
    this.blasts.push({ kind: 'colour', cell, targets });
  }

  private commonestColour(): number {
    const counts = Array.from(
      { length: COLOUR_COUNT },
      (_, colour) => this.board.cells.filter((candy) => colourOf(candy) === colour).length,
    );
    return counts.indexOf(Math.max(...counts));
  }

  private take(cell: number): void {
    const candy = at(this.board, cell);
    if (candy === BLOCK || candy === EMPTY) return;
    this.board.cells[cell] = EMPTY;
    this.cells.push(cell);
    this.candies.push(candy);
  }
}
