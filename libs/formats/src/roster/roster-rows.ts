import { cleanLine } from '@teneffus/questions';
import { DraftRows, worstOf, type Outcome, type RowContent } from '../preview/draft-rows';
import { error, isError } from '../problems/problem';
import type { Block } from './blocks';
import { className } from './class-names';
import { ROSTER_FIELDS } from './columns';
import { entriesOf, type Entry, type RosterItem } from './entries';
import { Inspector } from './inspect';

/** The pupils of every block, with her corrections. A row's id is its place among them, and its cells are its fields. */
export class RosterRows extends DraftRows<RosterItem> {
  readonly entries: Entry[];
  private readonly mended = new Map<number, Partial<RosterItem>>();

  constructor(readonly blocks: readonly Block[]) {
    super();
    this.entries = blocks.filter(({ columns }) => columns.firstName !== null).flatMap(entriesOf);
  }

  ids(): number[] {
    return [...this.entries.keys()];
  }

  isMended(id: number): boolean {
    return this.mended.has(id);
  }

  mend(id: number, column: number, text: string): void {
    const [entry, field] = [this.entries[id], ROSTER_FIELDS[column]];
    if (!entry || !field) return;
    this.correct(id, entry, { [field]: field === 'class' ? className(text) : cleanLine(text) });
  }

  /** What she did to the same rows under another choice of columns. */
  takeCorrections(before: RosterRows): void {
    for (const id of new Set([...before.mended.keys(), ...before.removed])) {
      const was = before.entries[id];
      const at = this.entries.findIndex(({ row, block }) => row === was?.row && block.sheet === was.block.sheet);
      const [entry, texts] = [this.entries[at], before.mended.get(id)];
      if (entry && texts) this.correct(at, entry, texts);
      if (entry && before.removed.has(id)) this.setRemoved(at, true);
    }
  }

  describe(ids: number[]): Map<number, RowContent<RosterItem>> {
    const { items, problems } = this.outcome;
    const described = new Map<number, RowContent<RosterItem>>();
    for (const id of ids) {
      const entry = this.entries[id];
      if (!entry) continue;
      const cells = ROSTER_FIELDS.map((name, column) => ({
        ...{ column, name, text: entry.texts[name] },
        severity: worstOf(problems.get(id)?.filter(({ columnIndex }) => columnIndex === column) ?? []),
      }));
      described.set(id, {
        number: entry.row,
        item: items.get(id) ?? null,
        cells,
        choices: [],
        otherCells: [],
        extras: [],
      });
    }
    return described;
  }

  protected extract(): Outcome<RosterItem> {
    const outcome: Outcome<RosterItem> = { items: new Map(), problems: new Map() };
    if (this.entries.length === 0) outcome.problems.set(undefined, [error('no-pupils')]);
    const inspector = new Inspector();
    this.entries.forEach((entry, id) => {
      if (this.removed.has(id)) return;
      const problems = inspector.problemsOf(entry);
      if (problems.length > 0) outcome.problems.set(id, problems);
      if (!problems.some(isError)) outcome.items.set(id, entry.texts);
    });
    return outcome;
  }

  private correct(id: number, entry: Entry, texts: Partial<RosterItem>): void {
    entry.texts = { ...entry.texts, ...texts };
    this.mended.set(id, { ...this.mended.get(id), ...texts });
    this.forgetOutcome();
  }
}
