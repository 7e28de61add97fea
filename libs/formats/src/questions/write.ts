import type { Language, QuestionContent } from '@teneffus/questions';
import { sizeLoss } from '../documents/size-loss';
import type { SetWriter, WrittenSet } from '../export/set-writer';
import { writeCsv } from '../text/write-csv';
import { writeXlsx, XLSX_MEDIA_TYPE } from '../xlsx/write-xlsx';
import { leniencyLoss, lossesBy, PICTURES } from '../export/losses';
import { setTable } from './set-table';

export function writeQuestionsCsv(questions: readonly QuestionContent[], language: Language): Uint8Array<ArrayBuffer> {
  return writeCsv(setTable(questions, language).rows);
}

export function writeQuestionsXlsx(questions: readonly QuestionContent[], language: Language): Uint8Array<ArrayBuffer> {
  const { sheet, rows } = setTable(questions, language);
  return writeXlsx(sheet, rows);
}

const tableLosses = (set: WrittenSet) => [...lossesBy([PICTURES], set.questions), ...leniencyLoss(set)];

export const CSV_WRITER: SetWriter = {
  extension: 'csv',
  mediaType: 'text/csv',
  holdsPictures: false,
  lossesOf: (set) => [...tableLosses(set), ...sizeLoss(writeQuestionsCsv(set.questions, set.language).length)],
  write: ({ questions, language }) => writeQuestionsCsv(questions, language),
};

export const XLSX_WRITER: SetWriter = {
  extension: 'xlsx',
  mediaType: XLSX_MEDIA_TYPE,
  holdsPictures: false,
  lossesOf: tableLosses,
  write: ({ questions, language }) => writeQuestionsXlsx(questions, language),
};
