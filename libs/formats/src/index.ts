export * from './documents';
export * from './export';
export * from './preview';
export * from './roster';
export { checkEnemies, type EnemyReport } from './enemies/check';
export { ENEMY_COLUMNS, recordOf } from './enemies/columns';
export { writeEnemiesCsv, writeEnemiesXlsx } from './enemies/write';
export { MAX_CELL_LENGTH, MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROWS, MAX_UNZIPPED_BYTES } from './limits';
export {
  describeProblem,
  isError,
  unreadableFile,
  type Problem,
  type ProblemCode,
  type ProblemParams,
  type Severity,
} from './problems/problem';
export { chooseSheet } from './questions/choose-sheet';
export { extractQuestions, type Extraction, type ImportedQuestion } from './questions/extract';
export { guessLanguage } from './questions/guess-language';
export { detectLayout, layoutWithHeader, type QuestionLayout } from './questions/layout';
export { questionTemplate } from './questions/question-template';
export type { TemplateName } from './questions/templates';
export { CSV_WRITER, writeQuestionsCsv, writeQuestionsXlsx, XLSX_WRITER } from './questions/write';
export { KAHOOT_WRITER } from './questions/write-kahoot';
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
export { writeCsv } from './text/write-csv';
export { writeXlsx } from './xlsx/write-xlsx';
