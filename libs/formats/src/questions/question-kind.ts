import type { QuestionContent } from '@teneffus/questions';
import type { ImportKind } from '../preview/import-kind';
import { chooseSheet } from './choose-sheet';
import { extractQuestions } from './extract';
import { findHeader } from './find-header';
import { layoutWithHeader } from './layout';

export const QUESTION_KIND: ImportKind<QuestionContent, 'word' | 'clue'> = {
  fields: ['word', 'clue'],
  chooseSheet,
  findHeader: (sheet) => findHeader(sheet)?.number ?? null,

  findColumns(sheet, headerRow) {
    const { answerColumn, promptColumn } = layoutWithHeader(sheet, headerRow);
    return { word: answerColumn, clue: promptColumn };
  },

  extract(sheet, { headerRow, columns }) {
    const layout = { ...layoutWithHeader(sheet, headerRow), answerColumn: columns.word, promptColumn: columns.clue };
    const { items, problems } = extractQuestions(sheet, layout);
    return { items: new Map(items.map(({ row, ...question }) => [row, question])), problems };
  },

  show: ({ prompt, answers: [word = '', ...otherAnswers], tags = [] }) => ({
    texts: { word, clue: prompt },
    extras: [...otherAnswers.map((answer) => `= ${answer}`), ...tags.map((tag) => `# ${tag}`)],
  }),
};
