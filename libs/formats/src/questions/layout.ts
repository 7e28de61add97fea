import { MAX_ANSWERS, MAX_TAGS } from '@teneffus/questions';
import { rankColumns } from '../table/column-profile';
import { headerOf, rowsBelow, type Sheet } from '../table/workbook';
import { findHeader } from './find-header';
import { isMainRole, rolesOf, type HeaderRole } from './headers';

/** Cells shorter than this on average are single words. */
const WORD_LENGTH = 9;

/** Another tool's template or export. */
export type TemplateName = 'kahoot' | 'blooket' | 'gimkit' | 'quizizz' | 'quizlet' | 'anki';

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

/** The layout under a given header row, or under none. */
export function layoutWithHeader(sheet: Sheet, headerRow: number | null): QuestionLayout {
  const roles = rolesOf(headerOf(sheet, headerRow));
  const columnsOf = (wanted: HeaderRole) => roles.flatMap((role, column) => (role === wanted ? [column] : []));
  const [prompt] = columnsOf('prompt');
  const [answer] = columnsOf('answer');
  const [word] = columnsOf('word');
  const [meaning] = columnsOf('meaning');
  let promptColumn = prompt ?? meaning ?? (answer === undefined ? undefined : word);
  let answerColumn = answer ?? word ?? (prompt === undefined ? undefined : meaning);

  // Whatever the header leaves open, the cells decide: a word is shorter than its clue.
  const free = rankColumns(rowsBelow(sheet, headerRow)).filter(
    ({ column }) =>
      column !== promptColumn && column !== answerColumn && (roles[column] === undefined || isMainRole(roles[column])),
  );
  const byLength = free
    .filter(
      ({ likely }, rank) => likely || rank < Number(promptColumn === undefined) + Number(answerColumn === undefined),
    )
    .sort((a, b) => b.meanLength - a.meanLength || a.column - b.column);
  // A vocabulary list has two short columns, and begins with the word to learn.
  if (byLength.length === 2 && byLength.every(({ meanLength }) => meanLength < WORD_LENGTH)) {
    byLength.sort((a, b) => b.column - a.column);
  }
  promptColumn ??= byLength.shift()?.column;
  answerColumn ??= byLength.pop()?.column;

  return {
    headerRow,
    template: null,
    choiceColumns: [],
    typeColumn: null,
    explanationColumn: null,
    secondsColumn: null,
    toleranceColumn: null,
    orderColumn: null,
    pictureColumns: [],
    promptColumn: promptColumn ?? null,
    answerColumn: answerColumn ?? null,
    otherAnswerColumns: columnsOf('other-answer').slice(0, MAX_ANSWERS - 1),
    tagColumns: columnsOf('tag').slice(0, MAX_TAGS),
  };
}

export function detectLayout(sheet: Sheet): QuestionLayout {
  return layoutWithHeader(sheet, findHeader(sheet)?.number ?? null);
}
