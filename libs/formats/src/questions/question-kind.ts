import type { QuestionContent } from '@teneffus/questions';
import type { ImportKind } from '../preview/import-kind';
import { repeatFinder, type TargetSet } from '../preview/repeats';
import { choicesOf, extrasOf } from '../preview/shown-question';
import { chooseSheet } from './choose-sheet';
import { extractQuestions } from './extract';
import { findHeader } from './find-header';
import { layoutWithHeader } from './layout';

/** The `word` is any question's answer or key, and the `clue` is its prompt. */
export const questionKind = (set?: TargetSet): ImportKind<QuestionContent, 'word' | 'clue'> => ({
  fields: ['word', 'clue'],
  readsRemovedRows: true,
  chooseSheet,
  findHeader: (sheet) => findHeader(sheet)?.number ?? null,
  findChoiceColumns: (sheet, headerRow) => layoutWithHeader(sheet, headerRow).choiceColumns,
  findRepeat: set && repeatFinder(set),

  findColumns(sheet, headerRow) {
    const { answerColumn, promptColumn } = layoutWithHeader(sheet, headerRow);
    return { word: answerColumn, clue: promptColumn };
  },

  extract(sheet, { headerRow, columns, choiceColumns = [] }) {
    const chosen = { answerColumn: columns.word, promptColumn: columns.clue, choiceColumns };
    const { items, ...rest } = extractQuestions(sheet, { ...layoutWithHeader(sheet, headerRow), ...chosen });
    return { ...rest, items: new Map(items.map(({ row, ...question }) => [row, question])) };
  },

  show(question) {
    const { type, prompt, answers } = question;
    // A key, or several answers in one cell, is mended as it was typed.
    const word = type === 'text' && answers.length === 1 ? answers[0] : undefined;
    return { texts: { word, clue: prompt }, choices: choicesOf(question), extras: extrasOf(question) };
  },
});
