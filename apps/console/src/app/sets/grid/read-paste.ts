import {
  cellAt,
  columnCount,
  detectLayout,
  extractQuestions,
  MAX_FILE_BYTES,
  parseClipboardGrid,
  readPastedText,
  type QuestionLayout,
  type Row,
  type Sheet,
} from '@teneffus/formats';
import { cleanLine, cleanText, type QuestionContent } from '@teneffus/questions';
import { isFilled } from '../draft/answers';
import type { Column, RowTexts } from '../draft/rows';

export type Paste =
  | { kind: 'text'; text: string }
  /** Several cells of one column, which write over those below the cursor. */
  | { kind: 'column'; texts: RowTexts[] }
  /** Words with their clues, or whole questions, which go in as new rows. */
  | { kind: 'rows'; questions: QuestionContent[] }
  /** A typed test, or a table with a fault. She checks it in the import's preview. */
  | { kind: 'doubtful'; text: string }
  | { kind: 'tooLarge' };

/** Cells this long on average are sentences, not words. */
const SENTENCE_LENGTH = 15;
const CLEAN = { answer: cleanLine, prompt: cleanText };

const meanLength = (rows: Row[], column: number) =>
  rows.reduce((sum, row) => sum + cellAt(row, column).length, 0) / rows.length;

/** Two bare columns keep their order, unless the first is plainly the clue: `apple, elma` could go either way. */
function plainOrder(rows: Row[]): [word: number, prompt: number] {
  return meanLength(rows, 0) > Math.max(SENTENCE_LENGTH, 2 * meanLength(rows, 1)) ? [1, 0] : [0, 1];
}

function wordsAndClues(sheet: Sheet, { headerRow, answerColumn, promptColumn }: QuestionLayout): QuestionContent[] {
  const { rows } = sheet;
  const isPlain = headerRow === null && columnCount(sheet) === 2;
  const [word, clue] =
    isPlain || answerColumn === null || promptColumn === null ? plainOrder(rows) : [answerColumn, promptColumn];
  return rows
    .filter(({ number }) => number > (headerRow ?? 0))
    .map((row) => ({ type: 'text', prompt: cleanText(cellAt(row, clue)), answers: [cleanLine(cellAt(row, word))] }));
}

/** A plain list keeps its half-filled rows, for her to finish in the grid. */
function readRows(rows: Row[], text: string): Paste {
  const sheet = { name: '', hidden: false, rows };
  const layout = detectLayout(sheet);
  const { choiceColumns, otherAnswerColumns, tagColumns, typeColumn, explanationColumn, secondsColumn } = layout;
  const extras = [...choiceColumns, ...otherAnswerColumns, ...tagColumns, typeColumn, explanationColumn, secondsColumn];
  if (extras.every((column) => column === null)) return { kind: 'rows', questions: wordsAndClues(sheet, layout) };
  const { items, problems } = extractQuestions(sheet, layout);
  return problems.length > 0
    ? { kind: 'doubtful', text }
    : { kind: 'rows', questions: items.map(({ row, ...question }) => question) };
}

/** Lines such as `kovan: arıların yuvası`, from a document or a message. */
function typedPairs(text: string): Row[] | null {
  const rows = readPastedText(text).sheets[0]?.rows ?? [];
  return rows.filter(({ cells }) => cells.length > 1).length > rows.length / 2 ? rows : null;
}

const hasLetteredChoices = (text: string) => [/(^|\s)a\)|^A\. /im, /\sb\)|^B\. /im].every((mark) => mark.test(text));

/** What the clipboard's text means in a cell of this column. */
export function readPaste(text: string, column: Column): Paste {
  if (text.length > MAX_FILE_BYTES) return { kind: 'tooLarge' };
  if (!/[\t\r\n]/.test(text)) return { kind: 'text', text };

  const grid = parseClipboardGrid(text);
  const filled = grid.flatMap((cells, at) => (cells.some(isFilled) ? { number: at + 1, cells } : []));
  if (filled.some(({ cells }) => cells.slice(1).some(isFilled))) return readRows(filled, text);

  // Empty cells in between stay, so that a column of clues lines up with its words.
  const cells = grid.slice(0, filled.at(-1)?.number ?? 0).map(([cell = '']) => CLEAN[column](cell));
  if (filled.length <= 1) return { kind: 'text', text: cells.at(-1) ?? '' };
  if (hasLetteredChoices(text)) return { kind: 'doubtful', text };
  const pairs = column === 'answer' ? typedPairs(text) : null;
  if (pairs) return readRows(pairs, text);
  return { kind: 'column', texts: cells.map((cell) => ({ [column]: cell })) };
}
