import type { QuestionContent } from '@teneffus/questions';
import type { Problem } from '../problems/problem';
import { readWorkbook } from '../table/read-workbook';
import type { FileFormat } from '../table/workbook';
import { chooseSheet } from './choose-sheet';
import { extractQuestions } from './extract';
import { detectLayout } from './layout';

export interface QuestionReport {
  format: FileFormat;
  items: (QuestionContent & { choices: string[] })[];
  problems: Problem[];
}

function check(bytes: Uint8Array): QuestionReport {
  const workbook = readWorkbook(bytes);
  const { format } = workbook;
  const choice = chooseSheet(workbook);
  const sheet = workbook.sheets[choice.index];
  if (!sheet) return { format, items: [], problems: workbook.problems };

  const { items, problems } = extractQuestions(sheet, detectLayout(sheet));
  return {
    format,
    items: items.map(({ row, ...question }) => ({ ...question, choices: [] })),
    problems: [...choice.problems, ...problems],
  };
}

/** The whole path from a file to its questions, with every choice left to detection. */
export function checkQuestions(bytes: Uint8Array): Promise<QuestionReport> {
  return Promise.resolve(bytes).then(check);
}
