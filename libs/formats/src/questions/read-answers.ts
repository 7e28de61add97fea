import { MAX_ANSWER_LENGTH, type Language, type QuestionContent } from '@teneffus/questions';
import { looksLikeDate } from '../table/cell-problems';
import { cellAt } from '../table/workbook';
import { choicesIn, markedPlaces } from './choice-cells';
import { isAmbiguous, isPlainNumber, keyIn } from './number-cells';
import type { QuestionTable } from './question-table';
import { readChoices } from './read-choices';
import type { RowCells } from './row-cells';
import { hasNumberedKeys, isTypingRow } from './templates';
import { spelledTruth } from './truth';
import { statedType, type StatedType } from './type-names';

/** How a question is answered. */
export type Answering = Pick<QuestionContent, 'type' | 'answers' | 'choices' | 'keepOrder' | 'tolerance'>;

const TICK = /^\(? ?[x+*✓✔] ?\)?$/i;
const ABOUT_FRACTIONS = /\d\s?\/\s?\d|\\d?frac|kesir|kesri|fraction/i;

function readTexts(cells: RowCells, columns: number[]): Answering {
  for (const column of columns) cells.limit('answer-too-long', column, cells.line(column), MAX_ANSWER_LENGTH);
  return { type: 'text', answers: columns.map((column) => cells.line(column)) };
}

function readNumbers(
  cells: RowCells,
  columns: number[],
  toleranceColumn: number | null,
  language?: Language,
): Answering {
  const read = (column: number, text: string) => {
    const stored = cells.row.numbers?.[column];
    const isOpen = stored === undefined && isAmbiguous(text, stored, language);
    if (isOpen) return cells.fail('number-ambiguous', column, cells.quote(column));
    const fault = column === toleranceColumn ? 'bad-tolerance' : 'answer-not-a-number';
    return keyIn(text, stored, language) ?? cells.fail(fault, column, cells.quote(column));
  };
  const answers = columns.flatMap((column) => read(column, cells.line(column)) ?? []);
  if (toleranceColumn === null || cells.line(toleranceColumn) === '') return { type: 'number', answers };

  const tolerance = read(toleranceColumn, cells.line(toleranceColumn).replace(/^(±|\+\/?-|[-−])\s?/, ''));
  return { type: 'number', answers, ...(tolerance && { tolerance: tolerance.replace('-', '') }) };
}

function readTruth(cells: RowCells, { layout: { answerColumn }, truths }: QuestionTable): Answering | null {
  const truth = truths.read(cells.line(answerColumn));
  return truth ? { type: 'boolean', answers: [truth] } : cells.fail('not-true-or-false', answerColumn);
}

/** A worksheet has a column each for true and false, and a tick in one of them. */
function tickedTruth(cells: RowCells, choiceColumns: number[]): string | undefined {
  if (choiceColumns.length !== 2) return undefined;
  const [column, other] = choiceColumns.filter((at) => cells.line(at));
  const isTicked = column !== undefined && other === undefined && TICK.test(cells.line(column));
  return isTicked ? spelledTruth(cellAt(cells.header, column)) : undefined;
}

/** The type of a row that has no choices and states none. */
function guessType(cells: RowCells, table: QuestionTable, prompt: string, columns: number[]): StatedType['type'] {
  const { answerColumn, toleranceColumn, template } = table.layout;
  const answer = cells.line(answerColumn);
  if (hasNumberedKeys(template) && !spelledTruth(answer)) return 'choice';
  if (table.isWordList) return 'text';
  const isTruth = table.truths.isWhole ? table.truths.read(answer) : table.truths.judges(prompt, answer);
  if (isTruth && columns.length === 1) return 'boolean';
  if (table.keys.looksLikePlace(answer)) return 'choice';

  if (looksLikeDate(cells.row, answerColumn) && ABOUT_FRACTIONS.test(prompt) && !cells.hasFailed) {
    cells.fail('became-date', answerColumn, cells.quote(answerColumn));
  }
  const isNumber = columns.every((column) => isPlainNumber(cells.line(column), cells.row.numbers?.[column]));
  return isNumber || /[1-9]/.test(cells.line(toleranceColumn)) ? 'number' : 'text';
}

export function readAnswers(cells: RowCells, table: QuestionTable, prompt: string): Answering | null {
  const { answerColumn, otherAnswerColumns, choiceColumns, typeColumn, toleranceColumn, template } = table.layout;
  const stated = cells.line(typeColumn) === '' ? undefined : statedType(cells.line(typeColumn));
  if (typeColumn !== null && cells.line(typeColumn) !== '' && (stated?.type ?? 'other') === 'other') {
    return cells.fail('unsupported-type', typeColumn, cells.quote(typeColumn));
  }
  const columns = [answerColumn, ...otherAnswerColumns.filter((column) => cells.line(column))];
  cells.inspect([...columns, ...choiceColumns]);
  const offered = choiceColumns.filter((column) => column !== answerColumn && cells.line(column));
  const answer = cells.line(answerColumn);

  const ticked = tickedTruth(cells, choiceColumns);
  if (ticked) return { type: 'boolean', answers: [ticked] };
  // Quizizz lists a blank's accepted answers where the choices would be.
  const isListed = answer === '' || hasNumberedKeys(template);
  if (stated?.type === 'text' && isListed && offered.length > 0) return readTexts(cells, offered);
  if (template === 'blooket' && isTypingRow(cells.row, offered, answerColumn)) return readTexts(cells, offered);
  const choices = choicesIn(cells.row, choiceColumns, table.listColumn);
  if (answer === '') {
    if (table.hasMarks && markedPlaces(choices).length > 0) return readChoices(cells, table, choices, stated?.type);
    return cells.row.marks?.[answerColumn] === 'formula' ? null : cells.fail('missing-answer', answerColumn);
  }

  const type = stated?.type ?? (offered.length > 0 ? 'choice' : guessType(cells, table, prompt, columns));
  if (type === 'number') return readNumbers(cells, columns, toleranceColumn, stated?.language);
  if (type === 'text') return readTexts(cells, columns);
  if (type === 'boolean' && (offered.length < 2 || spelledTruth(answer))) return readTruth(cells, table);
  return readChoices(cells, table, choices, stated?.type);
}
