import { cleanLine, MAX_TAGS } from '@teneffus/questions';
import { sampleOf } from '../table/column-profile';
import { cellAt, headerOf, type Row, type Sheet } from '../table/workbook';
import { choicesIn, marksKeys, withoutLabels } from './choice-cells';
import { choiceLabel, headerRole, listsWrongAnswers, namesPlaces } from './headers';
import { KeyColumn } from './key-column';
import type { QuestionLayout } from './layout';
import { listsTags } from './read-details';
import { hasNumberedKeys } from './templates';
import { TruthColumn } from './truth';

export type MappedLayout = QuestionLayout & { promptColumn: number; answerColumn: number };

/** What is decided once for a whole table, and then holds for each of its rows. */
export interface QuestionTable {
  layout: MappedLayout;
  header: Row | undefined;
  /** Under a header such as "Word", `1923` and `doğru` are words too. */
  isWordList: boolean;
  /** The choice column that lists all the wrong answers in one cell. */
  listColumn: number | undefined;
  /** The right choices are marked in their own cells. */
  hasMarks: boolean;
  keys: KeyColumn;
  truths: TruthColumn;
  /** For the columns that hold several tags in a cell. */
  tagSeparators: Map<number, RegExp>;
  commonTags: string[];
}

const SAMPLE_ROWS = 500;

/** The prompt, the answer and the choices come first, so the columns that the user gave them lose their other jobs. */
function withoutOverlaps(layout: MappedLayout): MappedLayout {
  const choiceColumns = layout.choiceColumns.filter((column) => column !== layout.promptColumn);
  const isFree = (column: number | null) =>
    ![layout.promptColumn, layout.answerColumn, ...choiceColumns].includes(column ?? -1);
  const ifFree = (column: number | null) => (isFree(column) ? column : null);
  return {
    ...layout,
    choiceColumns: choiceColumns.every((column) => column === layout.answerColumn) ? [] : choiceColumns,
    otherAnswerColumns: layout.otherAnswerColumns.filter(isFree),
    tagColumns: layout.tagColumns.filter(isFree),
    pictureColumns: layout.pictureColumns.filter(isFree),
    typeColumn: ifFree(layout.typeColumn),
    explanationColumn: ifFree(layout.explanationColumn),
    secondsColumn: ifFree(layout.secondsColumn),
    toleranceColumn: ifFree(layout.toleranceColumn),
    orderColumn: ifFree(layout.orderColumn),
  };
}

export function questionTable(sheet: Sheet, chosen: MappedLayout, body: Row[]): QuestionTable {
  const layout = withoutOverlaps(chosen);
  const { answerColumn, choiceColumns, template } = layout;
  const header = headerOf(sheet, layout.headerRow);
  const role = headerRole(cellAt(header, answerColumn));
  const label = choiceLabel(cellAt(header, choiceColumns[0] ?? null));
  const filled = body.filter((row) => cellAt(row, answerColumn) !== '');
  const rows = sampleOf(filled, SAMPLE_ROWS).map((row) => ({
    key: cleanLine(cellAt(row, answerColumn)),
    choices: choiceColumns.includes(answerColumn) ? [] : withoutLabels(choicesIn(row, choiceColumns)),
  }));
  const typed = rows.flatMap(({ key, choices }) => (choices.some(Boolean) ? [] : key));
  const deck = sheet.cards?.tool === 'anki' ? sheet.cards : undefined;
  const listed = layout.tagColumns.filter((column) => deck ?? listsTags(cellAt(header, column)));

  return {
    layout,
    header,
    isWordList: role === 'word' || role === 'meaning' || role === 'language',
    listColumn: choiceColumns.find((column) => choiceColumns.length === 2 && listsWrongAnswers(cellAt(header, column))),
    hasMarks:
      !template &&
      layout.typeColumn === null &&
      !choiceColumns.includes(answerColumn) &&
      marksKeys(body, choiceColumns),
    keys: new KeyColumn(rows, {
      labels: label === undefined ? undefined : /\d/.test(label) ? 'number' : 'letter',
      namesPlaces: hasNumberedKeys(template) || namesPlaces(cellAt(header, answerColumn)),
      firstNumber: hasNumberedKeys(template) ? 1 : label === '0' ? 0 : undefined,
    }),
    truths: new TruthColumn(typed, role === 'key' && choiceColumns.length === 0),
    tagSeparators: new Map(listed.map((column) => [column, deck ? / / : /[,;|]/])),
    commonTags: deck?.tags.slice(0, MAX_TAGS + 1) ?? [],
  };
}
