import { worstOf, type DraftRows } from './draft-rows';
import { PREVIEW_PAGE_SIZE, type Preview, type PreviewLayout, type PreviewRow } from './preview';

const SAMPLE_ITEMS = 200;

/** A change that only a table or only a document takes. The other ignores it. */
export type SourceChange =
  | { type: 'sheet'; index: number }
  | { type: 'header'; row: number | null }
  | { type: 'column'; field: string; column: number | null }
  | { type: 'choiceColumns'; columns: number[] }
  | { type: 'key'; row: number; choice: number };

export type DraftChange =
  | SourceChange
  | { type: 'cell'; row: number; column: number; text: string }
  | { type: 'row'; row: number; removed: boolean }
  | { type: 'repeats'; removed: boolean }
  | { type: 'filter'; problemsOnly: boolean }
  | { type: 'page'; page: number };

export type Overview = PreviewLayout & Pick<Preview, 'format' | 'facts' | 'problems'>;

/** A file on its way in: it takes her changes, and tells what would be imported. */
export abstract class Draft<Item> {
  private problemsOnly = false;
  private page = 0;

  /** Each picture's bytes, by the id that the items carry. */
  abstract readonly pictures: ReadonlyMap<string, Uint8Array>;

  apply(change: DraftChange): void {
    switch (change.type) {
      case 'cell':
        return this.rows.mend(change.row, change.column, change.text);
      case 'row':
        return this.rows.setRemoved(change.row, change.removed);
      case 'repeats':
        return change.removed ? this.removeRepeats() : this.restoreRepeats();
      case 'filter':
        this.problemsOnly = change.problemsOnly;
        this.page = 0;
        return;
      case 'page':
        this.page = change.page;
        return;
      default:
        this.changeSource(change);
    }
  }

  items(): Item[] {
    return [...this.rows.outcome.items.values()];
  }

  preview(): Preview<Item> {
    const { rows, problemsOnly } = this;
    const { items, problems } = rows.outcome;
    const repeats = this.repeats();
    // A row that she has changed stays among the problems, so that it does not vanish under her hands.
    const listed = rows
      .ids()
      .filter(
        (id) => !problemsOnly || problems.has(id) || repeats.has(id) || rows.removed.has(id) || rows.isMended(id),
      );
    const page = Math.max(0, Math.min(this.page, Math.ceil(listed.length / PREVIEW_PAGE_SIZE) - 1));
    const worst = [...problems].flatMap(([id, found]) => (id === undefined ? [] : [worstOf(found)]));
    const errors = worst.filter((severity) => severity === 'error').length;
    return {
      ...this.overview(),
      counts: { imported: items.size, errors, warnings: worst.length - errors },
      repeats: { kept: repeats.size, leftOut: rows.removedRepeats.size },
      sample: this.items().slice(0, SAMPLE_ITEMS),
      problemsOnly,
      rowCount: listed.length,
      page,
      rows: this.describe(listed.slice(page * PREVIEW_PAGE_SIZE, (page + 1) * PREVIEW_PAGE_SIZE), repeats),
    };
  }

  protected abstract get rows(): DraftRows<Item>;
  /** Where the same item already stands in the place that it goes to, from 1. */
  protected abstract findRepeat(item: Item): number | null;
  protected abstract overview(): Overview;
  protected abstract changeSource(change: SourceChange): void;

  private describe(ids: number[], repeats: Map<number, number>): PreviewRow<Item>[] {
    const { removed, outcome } = this.rows;
    return Array.from(this.rows.describe(ids), ([id, content]) => ({
      ...content,
      id,
      state: removed.has(id) ? 'removed' : outcome.items.has(id) ? 'imported' : 'left-out',
      problems: outcome.problems.get(id) ?? [],
      repeats: repeats.get(id) ?? null,
    }));
  }

  private repeats(): Map<number, number> {
    const repeats = new Map<number, number>();
    for (const [id, item] of this.rows.outcome.items) {
      const place = this.findRepeat(item);
      if (place !== null) repeats.set(id, place);
    }
    return repeats;
  }

  private removeRepeats(): void {
    for (const id of this.repeats().keys()) {
      this.rows.setRemoved(id, true);
      this.rows.removedRepeats.add(id);
    }
  }

  private restoreRepeats(): void {
    for (const id of [...this.rows.removedRepeats]) this.rows.setRemoved(id, false);
  }
}
