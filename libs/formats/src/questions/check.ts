import type { QuestionContent } from '@teneffus/questions';
import { warning, type Problem } from '../problems/problem';
import { readWorkbook } from '../table/read-workbook';
import type { FileFormat } from '../table/workbook';
import { rankSheets } from './choose-sheet';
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
  const [best, ...others] = rankSheets(workbook);
  if (!best) return { format, items: [], problems: workbook.problems };

  const { items, problems } = extractQuestions(best.sheet, detectLayout(best.sheet));
  const rivals = others.filter(({ pairs, hasHeader }) => pairs > 0 && (hasHeader || !best.hasHeader));
  const text = rivals.map(({ sheet }) => sheet.name).join(', ');
  return {
    format,
    items: items.map(({ row, ...question }) => ({ ...question, choices: [] })),
    problems: rivals.length > 0 ? [warning('other-sheets', { text }), ...problems] : problems,
  };
}

/** The whole path from a file to its questions, with every choice left to detection. */
export function checkQuestions(bytes: Uint8Array): Promise<QuestionReport> {
  return Promise.resolve(bytes).then(check);
}
