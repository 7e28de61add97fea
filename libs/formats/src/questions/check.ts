import type { QuestionContent } from '@teneffus/questions';
import type { DocumentFormat, QuestionDocument } from '../documents/document';
import { readDocument } from '../documents/read-document';
import { isError, type Problem } from '../problems/problem';
import { readWorkbook } from '../table/read-workbook';
import type { FileFormat, Workbook } from '../table/workbook';
import { chooseSheet } from './choose-sheet';
import { extractQuestions, type Extraction } from './extract';
import { detectLayout } from './layout';

export interface QuestionReport {
  format: FileFormat | DocumentFormat | NonNullable<Extraction['format']>;
  items: (QuestionContent & { choices: string[] })[];
  problems: Problem[];
}

const itemOf = (question: QuestionContent) => ({ ...question, choices: question.choices ?? [] });

function documentReport({ format, entries, problems }: QuestionDocument): QuestionReport {
  return {
    format,
    items: entries.filter((entry) => !entry.problems.some(isError)).map(({ question }) => itemOf(question)),
    problems: [...problems, ...entries.flatMap((entry) => entry.problems)].sort((a, b) => (a.row ?? 0) - (b.row ?? 0)),
  };
}

function workbookReport(workbook: Workbook): QuestionReport {
  const choice = chooseSheet(workbook);
  const sheet = workbook.sheets[choice.index];
  if (!sheet) return { format: workbook.format, items: [], problems: workbook.problems };

  const { format = workbook.format, items, problems } = extractQuestions(sheet, detectLayout(sheet));
  return {
    format,
    items: items.map(({ row, ...question }) => itemOf(question)),
    problems: [...choice.problems, ...problems],
  };
}

function check(bytes: Uint8Array): QuestionReport {
  const document = readDocument(bytes);
  return document ? documentReport(document) : workbookReport(readWorkbook(bytes));
}

/** The whole path from a file to its questions, with every choice left to detection. */
export function checkQuestions(bytes: Uint8Array): Promise<QuestionReport> {
  return Promise.resolve(bytes).then(check);
}
