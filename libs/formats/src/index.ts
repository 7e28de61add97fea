export { checkEnemies, type EnemyReport } from './enemies/check';
export { ENEMY_COLUMNS, recordOf } from './enemies/columns';
export { writeEnemiesCsv, writeEnemiesXlsx } from './enemies/write';
export { MAX_CELL_LENGTH, MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROWS, MAX_UNZIPPED_BYTES } from './limits';
export { ImportDraft, type DraftChange } from './preview/import-draft';
export type { ImportKind } from './preview/import-kind';
export { IMPORT_KINDS, type ImportTarget, type ItemOf, type KindName } from './preview/kinds';
export { PREVIEW_PAGE_SIZE, type Preview, type PreviewCell, type PreviewRow } from './preview/preview';
export {
  describeProblem,
  unreadableFile,
  type Problem,
  type ProblemCode,
  type ProblemParams,
  type Severity,
} from './problems/problem';
export { checkQuestions, type QuestionReport } from './questions/check';
export { chooseSheet } from './questions/choose-sheet';
export { extractQuestions, type Extraction, type ImportedQuestion } from './questions/extract';
export { guessLanguage } from './questions/guess-language';
export { detectLayout, type QuestionLayout } from './questions/layout';
export { questionTemplate, writeQuestionsCsv, writeQuestionsXlsx } from './questions/write';
export { readPastedText, readWorkbook } from './table/read-workbook';
export {
  cellAt,
  columnCount,
  columnLetter,
  withCell,
  type FileFormat,
  type Row,
  type Sheet,
  type Workbook,
} from './table/workbook';
export { parseClipboardGrid } from './text/records';
