import type { QuestionContent } from '@teneffus/questions';
import { error, isError, warning, type Problem } from '../problems/problem';
import { excerpt, placeOf } from '../table/cell-problems';
import { isNumbering, profileColumns } from '../table/column-profile';
import { cellAt, headerOf, isFullRow, rowsBelow, type Row, type Sheet } from '../table/workbook';
import { isMarkedList, withoutListMark } from '../text/typed-list';
import { caseless } from './caseless';
import { rolesOf } from './headers';
import type { QuestionLayout } from './layout';
import { questionTable, type MappedLayout, type QuestionTable } from './question-table';
import { readRow } from './read-row';
import { sheetProblems } from './sheet-problems';
import { isHelpRow, isTypingMark, withBlooketMaths, type TemplateName } from './templates';

export interface ImportedQuestion extends QuestionContent {
  /** The `number` of the row that it came from. */
  row: number;
}

export interface Extraction {
  /** Left out for a plain table, whose format is its workbook's. */
  format?: TemplateName;
  items: ImportedQuestion[];
  problems: Problem[];
}

const skipped = (row: Row) => warning('row-skipped', { text: excerpt(row.cells.join(' ')) }, { row: row.number });

/** Takes "1." and bullets off a typed list. Under a header, cells stay exactly as they are. */
function withoutListMarks(rows: Row[]): Row[] {
  if (!isMarkedList(rows.map((row) => cellAt(row, 0)))) return rows;
  return rows.map((row) => ({ ...row, cells: [withoutListMark(cellAt(row, 0)), ...row.cells.slice(1)] }));
}

/** Parts the questions from the titles above them. Only a title that could be a question is worth a warning. */
function findBody(sheet: Sheet, { headerRow, promptColumn, answerColumn, choiceColumns, template }: MappedLayout) {
  if (headerRow !== null) {
    // So could a header of two unfamiliar words.
    const isGuessed = choiceColumns.length === 0 && !rolesOf(headerOf(sheet, headerRow)).some(Boolean);
    const above = sheet.rows.filter((row) => row.number < headerRow + Number(isGuessed));
    const doubtful = above.filter((row) => cellAt(row, promptColumn) && cellAt(row, answerColumn));
    const body = rowsBelow(sheet, headerRow).filter((row, at) => at > 0 || !isHelpRow(row, promptColumn));
    return { doubtful, body: template === 'blooket' ? body.map(withBlooketMaths) : body };
  }
  if (template === 'anki') return { doubtful: [], body: sheet.rows };
  const start = Math.max(0, sheet.rows.findIndex(isFullRow));
  return { doubtful: sheet.rows.slice(0, start), body: withoutListMarks(sheet.rows.slice(start)) };
}

/** The width of the table. A cell beyond it is usually the end of a clue that held an unquoted separator. */
function tableWidth(body: Row[], header: Row | undefined, layout: MappedLayout): number {
  if (layout.template === 'anki') return Infinity;
  const usual = header
    ? header.cells.length
    : (profileColumns(body)
        .filter(({ filled }) => filled > 0.5)
        .pop()?.column ?? 0) + 1;
  return Math.max(
    usual,
    ...[layout.promptColumn, layout.answerColumn, ...layout.choiceColumns].map((column) => column + 1),
  );
}

/** In a test, a key beyond the table means that an unquoted separator has pushed a choice into the key's column. */
function extraCell(row: Row, width: number, { header, layout }: QuestionTable): Problem | undefined {
  const text = cellAt(row, width);
  if (text === '' || (layout.template === 'blooket' && isTypingMark(text))) return undefined;
  const isShifted =
    layout.choiceColumns.length > 0 &&
    layout.answerColumn === width - 1 &&
    /^[a-h1-8]$/i.test(row.cells.at(-1) ?? '') &&
    !/^[a-h]$/i.test(cellAt(row, layout.answerColumn));
  return (isShifted ? error : warning)('extra-cells', { text: excerpt(text) }, placeOf(row, width, header));
}

function extractRows(sheet: Sheet, layout: MappedLayout): Extraction {
  const { doubtful, body } = findBody(sheet, layout);
  const table = questionTable(sheet, layout, body);
  const { header } = table;
  const mapped = [layout.promptColumn, layout.answerColumn, ...layout.choiceColumns];
  const width = tableWidth(body, header, layout);
  const firstRows = new Map<string, number>();
  const items: ImportedQuestion[] = [];
  const problems = [...(table.keys.firstNumber === 0 ? [warning('keys-from-zero')] : []), ...doubtful.map(skipped)];

  for (const row of body) {
    // Templates number their rows in advance, preset their types, and fill in lengths and points by formula.
    const unused = mapped.every((column) => cellAt(row, column) === '' && !row.marks?.[column]);
    const isPreset = (cell: string, column: number) => cell === '' || isNumbering(cell) || column === layout.typeColumn;
    if (unused && row.cells.every(isPreset)) continue;
    if (unused || (header && mapped.every((column) => cellAt(row, column) === cellAt(header, column)))) {
      problems.push(skipped(row));
      continue;
    }

    const { question, problems: found } = readRow(row, table);
    const extra = extraCell(row, width, table);
    problems.push(...found, ...(extra ? [extra] : []));
    if (!question || (extra && isError(extra))) continue;

    const key = caseless(`${question.answers[0] ?? ''}\n${question.prompt}`);
    const firstRow = firstRows.get(key);
    if (firstRow === undefined) firstRows.set(key, row.number);
    else problems.push(warning('repeated-question', { firstRow }, { row: row.number }));
    items.push({ ...question, row: row.number });
  }
  if (items.length === 0 && !problems.some(isError)) problems.push(error('no-questions'));
  return { items, problems };
}

/** What a sheet gives under a layout. A row with an error is left out. */
export function extractQuestions(sheet: Sheet, layout: QuestionLayout): Extraction {
  const general = sheetProblems(sheet, layout);
  const { promptColumn, answerColumn, template } = layout;
  const format = template ? { format: template } : {};
  if (promptColumn === null || answerColumn === null || general.some(isError)) {
    return { ...format, items: [], problems: general };
  }
  const { items, problems } = extractRows(sheet, { ...layout, promptColumn, answerColumn });
  return { ...format, items, problems: [...general, ...problems] };
}
