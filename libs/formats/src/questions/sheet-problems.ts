import { MAX_ROWS } from '../limits';
import { error, warning, type Problem } from '../problems/problem';
import { columnName } from '../table/cell-problems';
import { rankColumns } from '../table/column-profile';
import { cellAt, headerOf, rowsBelow, type Row, type Sheet } from '../table/workbook';
import { inlineChoices } from './choice-cells';
import { headerRole, rolesOf } from './headers';
import type { QuestionLayout } from './layout';
import { TruthColumn } from './truth';

const SAMPLE_ROWS = 200;

/** GIFT and typed tests split into columns too, but those columns are not words and clues. */
function foreignText(rows: Row[]): Problem | undefined {
  const lines = rows.map(({ cells }) => cells.join(' ').trim().slice(0, 1000));
  const count = (pattern: RegExp) => lines.filter((line) => pattern.test(line)).length;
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

/** Columns that were passed over, though nothing says that they are not the questions, answers or choices. */
function rivalColumns(sheet: Sheet, layout: QuestionLayout, rows: Row[]): string[] {
  const header = headerOf(sheet, layout.headerRow);
  const roles = rolesOf(header);
  const chosen = [layout.promptColumn, layout.answerColumn];
  const used = [...layout.choiceColumns, ...layout.otherAnswerColumns, layout.explanationColumn];
  const chosenRoles = chosen.map((column) => (column === null ? undefined : roles[column]));
  return rankColumns(rows)
    .filter(({ column, likely }) => !chosen.includes(column) && (likely || roles[column] !== undefined))
    .filter(({ column }) => !used.includes(column))
    .filter(({ column, likely }) =>
      layout.choiceColumns.length > 0 ? likely && !roles[column] : chosenRoles.includes(roles[column]),
    )
    .map(({ column }) => columnName(header, column));
}

/** Problems with the sheet as a whole. After an error among them, no row is imported. */
export function sheetProblems(sheet: Sheet, layout: QuestionLayout): Problem[] {
  const rows = rowsBelow(sheet, layout.headerRow);
  if (rows.length === 0) return [error('no-questions')];
  const { headerRow, template, promptColumn, answerColumn, choiceColumns, typeColumn } = layout;
  const isTest = choiceColumns.length > 0;
  const isBare = headerRow === null && template !== 'anki' && (!isTest || answerColumn === null);
  const sample = rows.slice(0, SAMPLE_ROWS);
  const isKeyed = sample.every(
    (row) => /^[a-h]$/i.test(cellAt(row, answerColumn)) && inlineChoices(cellAt(row, promptColumn)),
  );
  const foreign = isBare && !isKeyed ? foreignText(sample) : undefined;
  if (foreign) return [foreign];

  if (isTest && promptColumn !== null && answerColumn === null) return [error('key-not-found')];
  if (promptColumn === null || answerColumn === null || promptColumn === answerColumn) {
    return [error('columns-not-found')];
  }
  const answers = rows.map((row) => cellAt(row, answerColumn)).filter((answer) => answer !== '');
  const asked = isTest ? rows.filter((row) => cellAt(row, promptColumn) !== '') : answers;
  if (asked.length > MAX_ROWS + Number(template === 'quizizz')) return [error('too-many-rows', { limit: MAX_ROWS })];

  const rivals = template === 'anki' ? [] : rivalColumns(sheet, layout, rows);
  const problems = rivals.length > 0 ? [warning('columns-guessed', { text: rivals.join(', ') })] : [];
  const count = new Set(answers).size;
  const isFew = count > 0 && count <= 5 && answers.length >= 3 * count;
  if (isFew && !isTest && !template && typeColumn === null && !new TruthColumn(answers, true).isWhole) {
    problems.push(warning('few-distinct-answers', { count }));
  }
  return problems;
}
