import type { Workbook } from '../table/workbook';
import { Draft, type Overview, type SourceChange } from './draft';
import type { ImportKind, SheetChoice } from './import-kind';
import { SheetRows } from './sheet-rows';
import { sheetsWithRows } from './table-layout';

/** A workbook on its way in. Each sheet keeps its own corrections while she looks at another. */
export class ImportDraft<Item> extends Draft<Item> {
  readonly pictures = new Map<string, Uint8Array>();

  private readonly opened = new Map<number, SheetRows<Item>>();
  private readonly detected: SheetChoice;
  private sheet: number;

  constructor(
    private readonly kind: ImportKind<Item>,
    private readonly workbook: Workbook,
  ) {
    super();
    this.detected = kind.chooseSheet(workbook);
    this.sheet = this.detected.index;
  }

  protected get rows(): SheetRows<Item> {
    const sheet = this.workbook.sheets[this.sheet] ?? { name: '', hidden: false, rows: [] };
    const rows = this.opened.get(this.sheet) ?? new SheetRows(this.kind, sheet);
    this.opened.set(this.sheet, rows);
    return rows;
  }

  protected findRepeat(item: Item): number | null {
    return this.kind.findRepeat?.(item) ?? null;
  }

  protected overview(): Overview {
    const { rows, sheet, detected, workbook } = this;
    return {
      ...rows.describeLayout(),
      format: rows.outcome.format ?? workbook.format,
      facts: {},
      sheets: sheetsWithRows(workbook),
      sheet,
      problems: [
        ...(sheet === detected.index ? detected.problems : []),
        ...(rows.outcome.problems.get(undefined) ?? []),
      ],
    };
  }

  protected changeSource(change: SourceChange): void {
    switch (change.type) {
      case 'sheet':
        this.sheet = change.index;
        return this.apply({ type: 'filter', problemsOnly: false });
      case 'header':
        return this.rows.chooseHeader(change.row);
      case 'column':
        return this.rows.chooseColumn(change.field, change.column);
      case 'choiceColumns':
        return this.rows.chooseChoiceColumns(change.columns);
      case 'key':
        return;
    }
  }
}
