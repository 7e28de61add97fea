import type { SetDraft } from '@teneffus/contracts';
import { writeQuestionsCsv, writeQuestionsXlsx } from '@teneffus/formats';
import { isComplete } from '@teneffus/questions';
import { saveFile } from '../shared/save-file';
import { isBlank } from './draft/rows';
import type { ExportFormat } from './set.actions';

const FORMATS = {
  csv: { write: writeQuestionsCsv, type: 'text/csv' },
  xlsx: { write: writeQuestionsXlsx, type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' },
};

/** Downloads the set's complete rows. */
export function exportSet({ title, questions, language }: SetDraft, format: ExportFormat): { rowsLeftOut: number } {
  const { write, type } = FORMATS[format];
  saveFile(`${title.replace(/[\\/:*?"<>|]/g, '-')}.${format}`, write(questions, language), type);
  return { rowsLeftOut: questions.filter((row) => !isComplete(row) && !isBlank(row)).length };
}
