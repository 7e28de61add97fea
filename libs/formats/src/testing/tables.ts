import { chooseSheet } from '../questions/choose-sheet';
import { extractQuestions, type Extraction } from '../questions/extract';
import { detectLayout, type QuestionLayout } from '../questions/layout';
import { readPastedText } from '../table/read-workbook';
import type { Workbook } from '../table/workbook';

export function extractFrom(workbook: Workbook, chosen: Partial<QuestionLayout> = {}): Extraction {
  const sheet = workbook.sheets[chooseSheet(workbook).index];
  return sheet
    ? extractQuestions(sheet, { ...detectLayout(sheet), ...chosen })
    : { items: [], problems: workbook.problems };
}

export const readLines = (...lines: string[]): Extraction => extractFrom(readPastedText(lines.join('\n')));

/** Each question on a line: `prompt → answers`, with the choices in brackets and any type but text in front. */
export function outline({ items }: Extraction): string[] {
  return items.map(({ type, prompt, answers, choices }) => {
    const kind = type === 'text' || type === 'choice' ? '' : `${type} `;
    return `${prompt} ${choices ? `[${choices.join('|')}] ` : ''}→ ${kind}${answers.join(' & ')}`;
  });
}

export function faults({ problems }: Extraction): string[] {
  return problems.map(({ row, severity, code }) => [row, severity, code].filter(Boolean).join(' '));
}
