import {
  cleanLine,
  cleanText,
  MAX_ANSWER_LENGTH,
  MAX_PROMPT_LENGTH,
  MAX_TAG_LENGTH,
  type QuestionContent,
} from '@teneffus/questions';
import { error, warning, type Problem } from '../problems/problem';
import { cellProblem, excerpt, placeOf } from '../table/cell-problems';
import { cellAt, type Row } from '../table/workbook';
import type { QuestionLayout } from './layout';

export type MappedLayout = QuestionLayout & { promptColumn: number; answerColumn: number };

/** From this length on, a word is looked for with endings too: "deniz" in "denizde". "At" is not in "ateş". */
const STEM_LENGTH = 5;

/** Ignores case in Turkish and in English at once, at the price of joining `ı` and `i`. */
export const caseless = (text: string): string => text.replace(/[İı]/g, 'i').toLowerCase();

const spacedWords = (text: string) => ` ${text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;

function givesAway(prompt: string, answer: string): boolean {
  const [clue, word] = [caseless(prompt), caseless(answer)];
  // Numbers are left alone: "10 - 5" may well have the answer 5.
  if (!clue.includes(word) || !/\p{L}\p{L}/u.test(word)) return false;
  return spacedWords(clue).includes(word.length < STEM_LENGTH ? spacedWords(word) : spacedWords(word).trimEnd());
}

/** One row's question and its problems. The question is only of use when none of them is an error. */
export function readRow(
  row: Row,
  layout: MappedLayout,
  header: Row | undefined,
): { question: QuestionContent; problems: Problem[] } {
  const { promptColumn, answerColumn } = layout;
  const unmapped = (column: number) => column !== promptColumn && column !== answerColumn;
  const line = (column: number) => cleanLine(cellAt(row, column));
  const place = (column: number) => placeOf(row, column, header);
  const prompt = cleanText(cellAt(row, promptColumn));
  const answerColumns = [answerColumn, ...layout.otherAnswerColumns.filter((at) => unmapped(at) && line(at))];
  const answers = answerColumns.map(line);
  const tagColumns = layout.tagColumns.filter((at) => unmapped(at) && line(at));
  const tags = tagColumns.map(line).filter((tag) => tag.length <= MAX_TAG_LENGTH);
  const [answer = ''] = answers;

  const problems = [promptColumn, ...answerColumns].flatMap((column) => cellProblem(row, column, header) ?? []);
  const missing = (text: string, column: number) => text === '' && row.marks?.[column] !== 'formula';
  if (missing(prompt, promptColumn)) problems.push(error('missing-prompt', undefined, place(promptColumn)));
  if (missing(answer, answerColumn)) problems.push(error('missing-answer', undefined, place(answerColumn)));
  if (prompt.length > MAX_PROMPT_LENGTH) {
    problems.push(error('prompt-too-long', { length: prompt.length, limit: MAX_PROMPT_LENGTH }, place(promptColumn)));
  }
  answerColumns.forEach((column, at) => {
    const length = answers[at]?.length ?? 0;
    if (length <= MAX_ANSWER_LENGTH) return;
    problems.push(error('answer-too-long', { length, limit: MAX_ANSWER_LENGTH }, place(column)));
  });
  for (const column of tagColumns.filter((at) => !tags.includes(line(at)))) {
    problems.push(warning('tag-too-long', { limit: MAX_TAG_LENGTH }, place(column)));
  }
  if (givesAway(prompt, answer)) {
    problems.push(warning('answer-in-prompt', { text: excerpt(answer) }, place(promptColumn)));
  }
  return { question: { type: 'text', prompt, answers, ...(tags.length > 0 && { tags }) }, problems };
}
