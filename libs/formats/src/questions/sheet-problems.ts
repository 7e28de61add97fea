import { MAX_ROWS } from '../limits';
import { error, warning, type Problem } from '../problems/problem';
import { columnName } from '../table/cell-problems';
import { rankColumns } from '../table/column-profile';
import { cellAt, headerOf, rowsBelow, type Row, type Sheet } from '../table/workbook';
import { headerRole, rolesOf } from './headers';
import type { QuestionLayout } from './layout';

const SAMPLE_ROWS = 200;
const CHOICE_KEY = /^[a-e][).]?$/i;
const NUMBERED_KEY = /^[1-6](\s?,\s?[1-6])*$/;

function mostly(rows: Row[], column: number | null, pattern: RegExp): boolean {
  const cells = rows.map((row) => cellAt(row, column)).filter((cell) => cell !== '');
  return cells.filter((cell) => pattern.test(cell)).length > cells.length * 0.7;
}

/** Other tools' files and typed tests split into columns too, but those columns are not words and clues. */
function foreignText(rows: Row[]): Problem | undefined {
  const lines = rows.map(({ cells }) => cells.join(' ').trim().slice(0, 1000));
  const count = (pattern: RegExp) => lines.filter((line) => pattern.test(line)).length;
  if (count(/^#(separator|html|guid column|notetype column|tags column)\b/) > 0) {
    return error('unsupported-format', { format: 'anki' });
  }
  if (count(/^\$CATEGORY|^~\S|\{\s*([=~#]|(T|F|TRUE|FALSE)\}|$)/) > Math.max(1, lines.length / 10)) {
    return error('unsupported-format', { format: 'gift' });
  }
  const choices = Math.min(count(/(^|\s)A[).]\s/i), count(/(^|\s)B[).]\s/i));
  const keyed = count(/^(answer|cevap|yanıt)\W+[a-e]$/i) > 0;
  if (choices > Math.max(keyed ? 0 : 1, lines.length / 20)) return error('multiple-choice');
  // "Soru: …" with "Cevap: …" on the next line has its labels where the words would be.
  const labelled = rows.filter((row) => headerRole(cellAt(row, 0)) === 'answer').length;
  return labelled > Math.max(1, rows.length / 4) ? error('columns-not-found') : undefined;
}

function choiceProblem(sheet: Sheet, layout: QuestionLayout, rows: Row[]): Problem | undefined {
  const roles = rolesOf(headerOf(sheet, layout.headerRow));
  const { answerColumn } = layout;
  if (roles.filter((role) => role === 'choice').length > 1) {
    const unusable =
      answerColumn === null || mostly(rows, answerColumn, CHOICE_KEY) || mostly(rows, answerColumn, NUMBERED_KEY);
    return unusable ? error('multiple-choice') : warning('choices-ignored');
  }
  if (roles.includes('answer') || roles.includes('word')) return undefined;
  const columns = rankColumns(rows).filter(({ filled }) => filled > 0.5);
  const keyed = columns.length > 3 && columns.some(({ column }) => mostly(rows, column, CHOICE_KEY));
  return keyed && columns.filter(({ likely }) => likely).length > 2 ? error('multiple-choice') : undefined;
}

/** Columns that were passed over, though nothing says that they are not the words or the clues. */
function rivalColumns(sheet: Sheet, layout: QuestionLayout, rows: Row[]): string[] {
  const header = headerOf(sheet, layout.headerRow);
  const roles = rolesOf(header);
  const chosen = [layout.promptColumn, layout.answerColumn];
  const chosenRoles = chosen.map((column) => (column === null ? undefined : roles[column]));
  return rankColumns(rows)
    .filter(({ column, likely }) => !chosen.includes(column) && (likely || roles[column] !== undefined))
    .filter(({ column }) => chosenRoles.includes(roles[column]))
    .map(({ column }) => columnName(header, column));
}

/** Problems with the sheet as a whole. After an error among them, no row is imported. */
export function sheetProblems(sheet: Sheet, layout: QuestionLayout): Problem[] {
  const rows = rowsBelow(sheet, layout.headerRow);
  if (rows.length === 0) return [error('no-questions')];
  const sample = rows.slice(0, SAMPLE_ROWS);
  const foreign = (layout.headerRow === null ? foreignText(sample) : undefined) ?? choiceProblem(sheet, layout, sample);
  if (foreign?.severity === 'error') return [foreign];

  const { promptColumn, answerColumn } = layout;
  if (promptColumn === null || answerColumn === null || promptColumn === answerColumn) {
    return [error('columns-not-found')];
  }
  const answers = rows.map((row) => cellAt(row, answerColumn)).filter((answer) => answer !== '');
  if (answers.length > MAX_ROWS) return [error('too-many-rows', { limit: MAX_ROWS })];

  const problems = foreign && answers.length > 0 ? [foreign] : [];
  const rivals = rivalColumns(sheet, layout, rows);
  if (rivals.length > 0) problems.push(warning('columns-guessed', { text: rivals.join(', ') }));
  const count = new Set(answers).size;
  if (count > 0 && count <= 5 && answers.length >= 3 * count) problems.push(warning('few-distinct-answers', { count }));
  return problems;
}
