import {
  MAX_ANSWER_LENGTH,
  MAX_PROMPT_LENGTH,
  type Language,
  type Question,
  type QuestionContent,
} from '@teneffus/questions';
import { isFilled, isTyped, keyOrText, pastedAnswers } from './answers';

export type Column = 'answer' | 'prompt';

export interface Cell {
  row: number;
  column: Column;
}

/** A column that is left out stays as it is. */
export type RowTexts = Partial<Record<Column, string>>;

export const MAX_LENGTH: Record<Column, number> = { answer: MAX_ANSWER_LENGTH, prompt: MAX_PROMPT_LENGTH };

/** A cell takes any amount of text, so that a paste is never cut short without her seeing it. */
export function tooLongIn(row: Question): Column | null {
  if (isTyped(row) && row.answers.some(({ length }) => length > MAX_LENGTH.answer)) return 'answer';
  return row.prompt.length > MAX_LENGTH.prompt ? 'prompt' : null;
}

export function blankRow(id: string): Question {
  return { id, type: 'text', prompt: '', answers: [''] };
}

export function isBlank({ prompt, answers, choices = [], explanation, picture }: Question): boolean {
  return !isFilled(prompt) && !picture && ![...answers, ...choices, explanation].some(isFilled);
}

/** A field that is changed to `undefined` goes. */
export function withChange(row: Question, change: Partial<QuestionContent>): Question {
  const fields = Object.entries<unknown>({ ...row, ...change }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields) as unknown as Question;
}

/** The answer of a choice or a true-or-false question is picked in the form, never typed. */
export function withTyped(row: Question, column: Column, text: string, language: Language): Question {
  if (column === 'prompt') return { ...row, prompt: text };
  if (!isTyped(row)) return row;
  return { ...row, answers: [row.type === 'number' ? keyOrText(text, language) : text, ...row.answers.slice(1)] };
}

/** An answer that does not suit the row's type is passed over. */
export function withPasted(row: Question, { answer, prompt = row.prompt }: RowTexts, language: Language): Question {
  const answers = answer === undefined ? null : pastedAnswers(row, answer, language);
  return { ...row, prompt, answers: answers ?? row.answers };
}

/** Writes over the rows from `start` down, adding rows where the set ends. */
export function overwriteRows(
  { questions: rows, language }: { questions: Question[]; language: Language },
  start: number,
  texts: RowTexts[],
  idPrefix: string,
): Question[] {
  const written = texts.map((text, offset) =>
    withPasted(rows[start + offset] ?? blankRow(idPrefix + String(offset)), text, language),
  );
  return rows.slice(0, start).concat(written, rows.slice(start + texts.length));
}

/** Fills the blank rows at `start`, and pushes the filled ones down. */
export function insertRows(rows: Question[], start: number, added: Question[]): Question[] {
  const inTheWay = rows.slice(start, start + added.length);
  const firstFilled = inTheWay.findIndex((row) => !isBlank(row));
  return rows.slice(0, start).concat(added, rows.slice(start + (firstFilled < 0 ? inTheWay.length : firstFilled)));
}

/** Gathers the rows with these ids at `gap`, where gap 0 is above the first row. */
export function moveRows(rows: Question[], ids: ReadonlySet<string>, gap: number): Question[] {
  const stays = (row: Question) => !ids.has(row.id);
  const moved = rows.filter((row) => ids.has(row.id));
  return rows.slice(0, gap).filter(stays).concat(moved, rows.slice(gap).filter(stays));
}

/** Moves each of the rows one place. Those that have reached the edge stay there. */
export function nudgeRows(rows: Question[], ids: ReadonlySet<string>, direction: 'up' | 'down'): Question[] {
  if (direction === 'down') return nudgeRows([...rows].reverse(), ids, 'up').reverse();
  const nudged: Question[] = [];
  let passed: Question | undefined;
  for (const row of rows) {
    if (ids.has(row.id)) {
      nudged.push(row);
    } else {
      if (passed) nudged.push(passed);
      passed = row;
    }
  }
  return passed ? [...nudged, passed] : nudged;
}
