import { isError, type Problem, type Severity } from '../problems/problem';
import type { PreviewRow } from './preview';

export interface Outcome<Item> {
  /** By row id, in order. */
  items: Map<number, Item>;
  /** By row id, and under `undefined` those of no one row. */
  problems: Map<number | undefined, Problem[]>;
}

export type RowContent<Item> = Omit<PreviewRow<Item>, 'id' | 'state' | 'problems' | 'repeats'>;

export function worstOf(problems: Problem[]): Severity | null {
  return problems.some(isError) ? 'error' : (problems[0]?.severity ?? null);
}

/** Takes out the removed rows, and the warning that a row repeats one of them. `numbers` are those of the `ids`. */
export function withoutRows<Item>(
  { items, problems }: Outcome<Item>,
  ids: ReadonlySet<number | undefined>,
  numbers: ReadonlySet<number | undefined> = ids,
): Outcome<Item> {
  const stands = ({ params }: Problem) => !params?.firstRow || !numbers.has(params.firstRow);
  const standing = Array.from(problems, ([id, found]) => [id, found.filter(stands)] as const);
  return {
    items: new Map([...items].filter(([id]) => !ids.has(id))),
    problems: new Map(standing.filter(([id, found]) => !ids.has(id) && found.length > 0)),
  };
}

/** The rows of one sheet or one document, with the user's corrections. */
export abstract class DraftRows<Item, Result extends Outcome<Item> = Outcome<Item>> {
  readonly removed = new Set<number>();
  /** Those of the removed rows that went all at once, as repeats. */
  readonly removedRepeats = new Set<number>();
  private cached?: Result;

  get outcome(): Result {
    return (this.cached ??= this.extract());
  }

  setRemoved(id: number, removed: boolean): void {
    if (removed) this.removed.add(id);
    else this.removed.delete(id);
    this.removedRepeats.delete(id);
    this.forgetOutcome();
  }

  /** Every row that is worth showing, in order. */
  abstract ids(): number[];
  abstract isMended(id: number): boolean;
  abstract mend(id: number, column: number, text: string): void;
  abstract describe(ids: number[]): Map<number, RowContent<Item>>;

  /** Passes over the removed rows. */
  protected abstract extract(): Result;

  protected forgetOutcome(): void {
    this.cached = undefined;
  }
}
