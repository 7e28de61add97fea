import type { Workbook } from '../table/workbook';
import type { ImportKind, SheetChoice } from './import-kind';
import { PREVIEW_PAGE_SIZE, type Preview } from './preview';
import { SheetDraft } from './sheet-draft';

export type DraftChange =
  | { type: 'sheet'; index: number }
  | { type: 'header'; row: number | null }
  | { type: 'column'; field: string; column: number | null }
  | { type: 'cell'; row: number; column: number; text: string }
  | { type: 'row'; row: number; removed: boolean }
  | { type: 'filter'; problemsOnly: boolean }
  | { type: 'page'; page: number };

/** A workbook on its way in. Each sheet keeps its own corrections while she looks at another. */
export class ImportDraft<Item> {
  private readonly drafts = new Map<number, SheetDraft<Item>>();
  private readonly detected: SheetChoice;
  private sheet: number;
  private problemsOnly = false;
  private page = 0;

  constructor(
    private readonly kind: ImportKind<Item>,
    private readonly workbook: Workbook,
  ) {
    this.detected = kind.chooseSheet(workbook);
    this.sheet = this.detected.index;
  }

  apply(change: DraftChange): void {
    switch (change.type) {
      case 'sheet':
        this.sheet = change.index;
        this.problemsOnly = false;
        this.page = 0;
        return;
      case 'header':
        return this.current.chooseHeader(change.row);
      case 'column':
        return this.current.chooseColumn(change.field, change.column);
      case 'cell':
        return this.current.mend(change.row, change.column, change.text);
      case 'row':
        return this.current.setRemoved(change.row, change.removed);
      case 'filter':
        this.problemsOnly = change.problemsOnly;
        this.page = 0;
        return;
      case 'page':
        this.page = change.page;
    }
  }

  items(): Item[] {
    return this.current.items();
  }

  preview(): Preview<Item> {
    const { current, sheet, problemsOnly, detected } = this;
    const summary = current.summary();
    const listed = current.listedRows(problemsOnly);
    const page = Math.max(0, Math.min(this.page, Math.ceil(listed.length / PREVIEW_PAGE_SIZE) - 1));
    return {
      ...summary,
      sheets: this.workbook.sheets.flatMap(({ name, hidden, rows }, index) =>
        rows.length > 0 ? [{ index, name, hidden }] : [],
      ),
      sheet,
      problems: sheet === detected.index ? [...detected.problems, ...summary.problems] : summary.problems,
      problemsOnly,
      rowCount: listed.length,
      page,
      rows: current.describeRows(listed.slice(page * PREVIEW_PAGE_SIZE, (page + 1) * PREVIEW_PAGE_SIZE)),
    };
  }

  private get current(): SheetDraft<Item> {
    const sheet = this.workbook.sheets[this.sheet] ?? { name: '', hidden: false, rows: [] };
    const draft = this.drafts.get(this.sheet) ?? new SheetDraft(this.kind, sheet);
    this.drafts.set(this.sheet, draft);
    return draft;
  }
}
