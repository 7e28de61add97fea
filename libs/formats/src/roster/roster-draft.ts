import { Draft, type Overview, type SourceChange } from '../preview/draft';
import { describeTable, sheetsWithRows } from '../preview/table-layout';
import { warning, type Problem } from '../problems/problem';
import type { Sheet, Workbook } from '../table/workbook';
import { findBlocks, type Block, type HeaderChoice } from './blocks';
import { ROSTER_FIELDS, type RosterColumns } from './columns';
import type { RosterItem } from './entries';
import { RosterRows } from './roster-rows';

/** In place of a sheet's index. */
export const ALL_SHEETS = -1;

const isSurelyList = ({ header, title, columns }: Block) =>
  columns.firstName !== null && (!!header || !!title || columns.number !== null || columns.class !== null);

/** A class list on its way in. Unlike other tables it may span sheets, and have a header and a title for each class. */
export class RosterDraft extends Draft<RosterItem> {
  readonly pictures = new Map<string, Uint8Array>();

  private sheet = ALL_SHEETS;
  private header: HeaderChoice;
  private columns: Partial<RosterColumns> = {};
  private skipped: Sheet[] = [];
  protected rows: RosterRows;

  constructor(private readonly workbook: Workbook) {
    super();
    this.rows = this.read();
  }

  /** Every problem, in order. Where the list spans sheets, each names its own. */
  problems(): (Problem & { sheet?: string })[] {
    const { entries, outcome, blocks } = this.rows;
    const spansSheets = blocks.some(({ sheet }) => sheet !== blocks[0]?.sheet);
    const ofRows = entries.flatMap(({ block }, id) =>
      (outcome.problems.get(id) ?? []).map(({ columnIndex, ...problem }) => ({
        ...problem,
        ...(spansSheets && { sheet: block.sheet.name }),
      })),
    );
    return [...this.fileProblems(), ...ofRows];
  }

  protected findRepeat(): null {
    return null;
  }

  /** The first block stands for them all. */
  protected overview(): Overview {
    const { workbook, rows } = this;
    const [first] = rows.blocks;
    const sheets = sheetsWithRows(workbook);
    const table = first?.sheet ?? this.chosenSheets()[0] ?? { name: '', hidden: false, rows: [] };
    const columns = Object.fromEntries(ROSTER_FIELDS.map((field) => [field, first?.columns[field] ?? null]));
    const layout = { headerRow: first?.header?.number ?? this.header ?? null, columns };
    return {
      ...describeTable(table, layout, ROSTER_FIELDS, first?.rows),
      format: workbook.format,
      facts: {},
      sheets: sheets.length > 1 ? [{ index: ALL_SHEETS, name: '', hidden: false }, ...sheets] : sheets,
      sheet: this.sheet,
      problems: this.fileProblems(),
    };
  }

  protected changeSource(change: SourceChange): void {
    if (change.type === 'sheet') [this.sheet, this.header, this.columns] = [change.index, undefined, {}];
    else if (change.type === 'header') this.header = change.row;
    else if (change.type === 'column') this.chooseColumn(change.field, change.column);
    else return;
    this.rows = this.read(this.rows);
  }

  /** A field that had this column takes the other's in exchange. */
  private chooseColumn(name: string, column: number | null): void {
    const now = this.rows.blocks[0]?.columns;
    const field = ROSTER_FIELDS.find((known) => known === name);
    const holder = ROSTER_FIELDS.find((other) => column !== null && now?.[other] === column);
    if (!field) return;
    if (holder) this.columns[holder] = now?.[field] ?? null;
    if (field === 'class') this.columns.section = null;
    this.columns[field] = column;
  }

  private chosenSheets(): Sheet[] {
    const { sheets } = this.workbook;
    if (this.sheet !== ALL_SHEETS) return sheets.slice(this.sheet, this.sheet + 1);
    const filled = sheets.filter(({ rows }) => rows.length > 0);
    return filled.some(({ hidden }) => !hidden) ? filled.filter(({ hidden }) => !hidden) : filled;
  }

  private read(before?: RosterRows): RosterRows {
    const blocks = findBlocks(this.chosenSheets(), this.header);
    // Beside a real list, a sheet of loose words is somebody's notes.
    const lists = new Set(blocks.filter(isSurelyList).map(({ sheet }) => sheet));
    const isKept = ({ sheet }: Block) => lists.size === 0 || lists.has(sheet);
    this.skipped = [...new Set(blocks.filter((block) => !isKept(block)).map(({ sheet }) => sheet))];
    const rows = new RosterRows(
      blocks.filter(isKept).map((block) => ({ ...block, columns: { ...block.columns, ...this.columns } })),
    );
    if (before) rows.takeCorrections(before);
    return rows;
  }

  private fileProblems(): Problem[] {
    const text = this.skipped.map(({ name }) => name).join(', ');
    return [
      ...(text ? [warning('sheets-without-pupils', { text })] : []),
      ...(this.rows.outcome.problems.get(undefined) ?? []),
    ];
  }
}
