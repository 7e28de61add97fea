import { cleanLine } from '@teneffus/questions';
import { error, isError, warning, type Problem, type ProblemCode, type ProblemParams } from '../problems/problem';
import { cellProblem, excerpt, placeOf } from '../table/cell-problems';
import { cellAt, type Row } from '../table/workbook';

/** One row's cells, and the problems found in them so far. */
export class RowCells {
  readonly problems: Problem[] = [];
  private readonly lines: string[] = [];

  constructor(
    readonly row: Row,
    readonly header: Row | undefined,
  ) {}

  get hasFailed(): boolean {
    return this.problems.some(isError);
  }

  line(column: number | null): string {
    const cell = cellAt(this.row, column);
    return cell && (this.lines[column ?? 0] ??= cleanLine(cell));
  }

  /** Reports what a spreadsheet or an encoding did to these cells. */
  inspect(columns: readonly number[]): void {
    for (const column of new Set(columns)) {
      const problem = cellProblem(this.row, column, this.header);
      if (problem) this.problems.push(problem);
    }
  }

  /** Gives null, for the reader to return in place of what it could not read. */
  fail(code: ProblemCode, column: number, params?: ProblemParams): null {
    this.problems.push(error(code, params, placeOf(this.row, column, this.header)));
    return null;
  }

  warn(code: ProblemCode, column: number, params?: ProblemParams): null {
    this.problems.push(warning(code, params, placeOf(this.row, column, this.header)));
    return null;
  }

  /** A cell's text, for a message to quote. */
  quote(column: number): ProblemParams {
    return { text: excerpt(cellAt(this.row, column)) };
  }

  limit(code: ProblemCode, column: number, { length }: string, limit: number): void {
    if (length > limit) this.fail(code, column, { length, limit });
  }
}
