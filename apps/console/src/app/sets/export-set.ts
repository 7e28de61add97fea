import type { SetDraft } from '@teneffus/contracts';
import { writeQuestionsCsv, writeQuestionsXlsx } from '@teneffus/formats';
import { isComplete } from '@teneffus/questions';
import { FILE_TYPES, saveFile } from '../shared/save-file';
import { isBlank } from './draft/rows';
import type { ExportFormat } from './set.actions';

const WRITERS = { csv: writeQuestionsCsv, xlsx: writeQuestionsXlsx };

/** Downloads the set's complete rows. */
export function exportSet({ title, questions, language }: SetDraft, format: ExportFormat): { rowsLeftOut: number } {
  saveFile(
    `${title.replace(/[\\/:*?"<>|]/g, '-')}.${format}`,
    WRITERS[format](questions, language),
    FILE_TYPES[format],
  );
  return { rowsLeftOut: questions.filter((row) => !isComplete(row) && !isBlank(row)).length };
}
