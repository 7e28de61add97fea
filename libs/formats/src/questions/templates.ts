import { headerWords } from '../table/header-words';
import { cellAt, type Row, type Sheet } from '../table/workbook';

/** Another tool's template or export. */
export type TemplateName = 'kahoot' | 'blooket' | 'gimkit' | 'quizizz' | 'quizlet' | 'anki';

const TITLE_ROWS = 10;

/** Teachers delete titles and columns that they don't need, so a template is known by its title or by its header. */
const SIGNS: { name: TemplateName; title: RegExp; header: RegExp[] }[] = [
  { name: 'blooket', title: /^blooket\s+import/i, header: [/^question #$/i, /^answer 1$/i, /^correct answer\(s\)/i] },
  { name: 'kahoot', title: /upload to kahoot/i, header: [/^answer 1\b/i, /^time limit/i, /^correct answer\(s\)/i] },
  { name: 'gimkit', title: /^gimkit spreadsheet/i, header: [/^incorrect answer 2\s+\(optional\)/i] },
  {
    name: 'quizizz',
    title: /^(quizizz|wayground)\b/i,
    header: [/^question text$/i, /^option 1$/i, /^correct answer$/i, /^(question type|time in seconds)$/i],
  },
];

export function templateOf(sheet: Sheet, header: Row | undefined): TemplateName | null {
  if (sheet.cards || !header) return sheet.cards?.tool ?? null;
  const titles = sheet.rows.slice(0, TITLE_ROWS).flatMap(({ number, cells }) => (number < header.number ? cells : []));
  const isIn = (cells: string[]) => (pattern: RegExp) => cells.some((cell) => pattern.test(cell));
  return SIGNS.find((signs) => isIn(titles)(signs.title) || signs.header.every(isIn(header.cells)))?.name ?? null;
}

/** Whether every question of the template has choices, and a key that counts them from 1. */
export const hasNumberedKeys = (template: TemplateName | null): boolean =>
  template === 'kahoot' || template === 'blooket' || template === 'quizizz';

/** Blooket has the same mark at both ends of a formula. */
export function withBlooketMaths(row: Row): Row {
  return { ...row, cells: row.cells.map((cell) => cell.replace(/`\*`([^`]+)`\*`/g, '\\($1\\)')) };
}

/** Blooket's word for an answer to type. It stands to the right of the key, under no header. */
export const isTypingMark = (cell: string): boolean => /^typing$/i.test(cell);

/** Whether the filled answer columns of a Blooket row hold what to type. So does a lone answer that is keyed right. */
export function isTypingRow(row: Row, offered: readonly number[], keyColumn: number): boolean {
  const isLone = offered.length === 1 && cellAt(row, keyColumn) === '1';
  return isLone || (offered.length > 0 && row.cells.slice(keyColumn + 1).some(isTypingMark));
}

/** Quizizz explains each column under its header, and a merged "Options" has `A`, `B` and `C` under it. */
export function isHelpRow(row: Row, promptColumn: number): boolean {
  const isHelp = (cell: string) => /^text for option \d/i.test(cell);
  if (cellAt(row, promptColumn) === '' && /^ab[c-h]*$/i.test(row.cells.join(''))) return true;
  return headerWords(cellAt(row, promptColumn)).join(' ') === 'text of the question' || row.cells.some(isHelp);
}
