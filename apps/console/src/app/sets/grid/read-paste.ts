import {
  cellAt,
  columnCount,
  detectLayout,
  MAX_FILE_BYTES,
  parseClipboardGrid,
  readPastedText,
  type Row,
} from '@teneffus/formats';
import { cleanLine, cleanText } from '@teneffus/questions';
import type { Column, RowTexts } from '../draft/rows';

export type Paste =
  | { kind: 'text'; text: string }
  /** Several cells of one column, which write over those below the cursor. */
  | { kind: 'column'; texts: RowTexts[] }
  /** Words with their clues, which go in as new rows. */
  | { kind: 'rows'; texts: RowTexts[] }
  | { kind: 'tooLarge' };

/** Cells this long on average are sentences, not words. */
const SENTENCE_LENGTH = 15;
const CLEAN = { word: cleanLine, clue: cleanText };

const isFilled = (cell: string) => cell.trim() !== '';
const meanLength = (rows: Row[], column: number) =>
  rows.reduce((sum, row) => sum + cellAt(row, column).length, 0) / rows.length;

/** Two bare columns keep their order, unless the first is plainly the clue: `apple, elma` could go either way. */
function plainOrder(rows: Row[]): [word: number, clue: number] {
  return meanLength(rows, 0) > Math.max(SENTENCE_LENGTH, 2 * meanLength(rows, 1)) ? [1, 0] : [0, 1];
}

function wordsAndClues(rows: Row[]): RowTexts[] {
  const sheet = { name: '', hidden: false, rows };
  const { headerRow, answerColumn, promptColumn } = detectLayout(sheet);
  const isPlain = headerRow === null && columnCount(sheet) === 2;
  const [word, clue] =
    isPlain || answerColumn === null || promptColumn === null ? plainOrder(rows) : [answerColumn, promptColumn];
  return rows
    .filter(({ number }) => number > (headerRow ?? 0))
    .map((row) => ({ word: cleanLine(cellAt(row, word)), clue: cleanText(cellAt(row, clue)) }));
}

/** Lines such as `kovan: arıların yuvası`, from a document or a message. */
function typedPairs(text: string): Row[] | null {
  const rows = readPastedText(text).sheets[0]?.rows ?? [];
  return rows.filter(({ cells }) => cells.length > 1).length > rows.length / 2 ? rows : null;
}

/** What the clipboard's text means in a cell of this column. */
export function readPaste(text: string, column: Column): Paste {
  if (text.length > MAX_FILE_BYTES) return { kind: 'tooLarge' };
  if (!/[\t\r\n]/.test(text)) return { kind: 'text', text };

  const grid = parseClipboardGrid(text);
  const filled = grid.flatMap((cells, at) => (cells.some(isFilled) ? { number: at + 1, cells } : []));
  if (filled.some(({ cells }) => cells.slice(1).some(isFilled))) return { kind: 'rows', texts: wordsAndClues(filled) };

  // Empty cells in between stay, so that a column of clues lines up with its words.
  const cells = grid.slice(0, filled.at(-1)?.number ?? 0).map(([cell = '']) => CLEAN[column](cell));
  if (filled.length <= 1) return { kind: 'text', text: cells.at(-1) ?? '' };
  const pairs = column === 'word' ? typedPairs(text) : null;
  if (pairs) return { kind: 'rows', texts: wordsAndClues(pairs) };
  return { kind: 'column', texts: cells.map((cell) => ({ [column]: cell })) };
}
