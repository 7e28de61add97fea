import { MAX_ANSWERS, MAX_TAGS } from '@teneffus/questions';
import { sampleOf } from '../table/column-profile';
import { cellAt, columnCount, headerOf, rowsBelow, type AnkiDeck, type Row, type Sheet } from '../table/workbook';
import { findHeader } from './find-header';
import { choiceLabel, columnsWith, headerRole, mayExplain, rolesOf, type HeaderRole } from './headers';
import { mainColumns } from './main-columns';
import { templateOf, type TemplateName } from './templates';
import { statedType } from './type-names';

/**
 * Where the questions are in a sheet. Columns are indexes into a row's `cells`. A caller may replace the prompt, answer
 * and choice columns: those come first, and a column that they take loses any other job.
 */
export interface QuestionLayout {
  /** The header's `number`. It and the rows above it are not imported. */
  headerRow: number | null;
  template: TemplateName | null;
  promptColumn: number | null;
  /** The answer, or the key that names the right choices. When it is among `choiceColumns`, it is the right choice. */
  answerColumn: number | null;
  /** In the order that the key counts them. Empty for a list of words or cards. */
  choiceColumns: number[];
  otherAnswerColumns: number[];
  tagColumns: number[];
  typeColumn: number | null;
  explanationColumn: number | null;
  secondsColumn: number | null;
  toleranceColumn: number | null;
  /** Whether the choices keep their order. */
  orderColumn: number | null;
  /** Links to pictures, which are only reported. */
  pictureColumns: number[];
}

/** A word list's "Type" may hold "noun" and "verb", so the column must name question types. */
function namesTypes(rows: Row[], column: number): boolean {
  const cells = sampleOf(rows.filter((row) => cellAt(row, column))).map((row) => cellAt(row, column));
  return cells.filter(statedType).length >= cells.length / 2;
}

/** A note's first field is its front and the second its back, whatever they are called. */
function ankiColumns(sheet: Sheet, { names, tagColumn, ownColumns }: AnkiDeck) {
  const tags = tagColumn ?? names.findIndex((name) => headerRole(name) === 'tag');
  const [promptColumn = null, answerColumn = null, ...others] = Array.from(
    { length: Math.max(columnCount(sheet), ownColumns.length + 3) },
    (_, column) => column,
  ).filter((column) => column !== tags && !ownColumns.includes(column));
  return {
    promptColumn,
    answerColumn,
    choiceColumns: [],
    tagColumns: tags < 0 ? [] : [tags],
    explanationColumn: others.find((column) => mayExplain(names[column] ?? '')) ?? null,
  };
}

/** The layout under a given header row, or under none. */
export function layoutWithHeader(sheet: Sheet, headerRow: number | null): QuestionLayout {
  const header = headerOf(sheet, headerRow);
  const rows = rowsBelow(sheet, headerRow);
  const roles = rolesOf(header);
  const template = templateOf(sheet, header);
  const main = sheet.cards?.tool === 'anki' ? ankiColumns(sheet, sheet.cards) : mainColumns(header, rows);
  const isSpare = (column: number) => column !== main.promptColumn && column !== main.answerColumn;
  const all = (role: HeaderRole) => columnsWith(roles, role).filter(isSpare);
  const first = (role: HeaderRole) => all(role)[0] ?? null;
  const numberedAnswers = all('answer').filter((column) => choiceLabel(cellAt(header, column)));

  return {
    headerRow,
    template,
    otherAnswerColumns: [...numberedAnswers, ...all('other-answer')].slice(0, MAX_ANSWERS - 1),
    tagColumns: all('tag').slice(0, MAX_TAGS),
    typeColumn: all('type').find((column) => template === 'quizizz' || namesTypes(rows, column)) ?? null,
    explanationColumn:
      [...all('meaning'), ...all('answer')].find((column) => mayExplain(cellAt(header, column))) ?? null,
    secondsColumn: first('seconds'),
    toleranceColumn: first('tolerance'),
    orderColumn: first('order'),
    pictureColumns: all('picture'),
    ...main,
  };
}

export function detectLayout(sheet: Sheet): QuestionLayout {
  return layoutWithHeader(sheet, findHeader(sheet)?.number ?? null);
}
