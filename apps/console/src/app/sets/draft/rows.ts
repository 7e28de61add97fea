import { MAX_ANSWER_LENGTH, MAX_PROMPT_LENGTH, type Question } from '@teneffus/questions';

export type Column = 'word' | 'clue';

export interface Cell {
  row: number;
  column: Column;
}

/** A column that is left out stays as it is. */
export type RowTexts = Partial<Record<Column, string>>;

export function textOf(row: Question, column: Column): string {
  return column === 'word' ? (row.answers[0] ?? '') : row.prompt;
}

export const MAX_LENGTH: Record<Column, number> = { word: MAX_ANSWER_LENGTH, clue: MAX_PROMPT_LENGTH };

export function isTooLong(row: Question, column: Column): boolean {
  return textOf(row, column).length > MAX_LENGTH[column];
}

export function blankRow(id: string): Question {
  return { id, type: 'text', prompt: '', answers: [''] };
}

export function isBlank(row: Question): boolean {
  return row.prompt.trim() === '' && row.answers.every((answer) => answer.trim() === '');
}

/** Keeps what the grid does not show: further answers and tags. */
export function withTexts(row: Question, { word, clue }: RowTexts): Question {
  return {
    ...row,
    prompt: clue ?? row.prompt,
    answers: word === undefined ? row.answers : [word, ...row.answers.slice(1)],
  };
}

/** Writes over the rows from `start` down, adding rows where the set ends. */
export function overwriteRows(rows: Question[], start: number, texts: RowTexts[], idPrefix: string): Question[] {
  const written = texts.map((text, offset) =>
    withTexts(rows[start + offset] ?? blankRow(idPrefix + String(offset)), text),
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
