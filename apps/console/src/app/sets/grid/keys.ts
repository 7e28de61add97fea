import type { Cell } from '../draft/rows';

const PAGE_ROWS = 10;

export type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** Where the caret stands in its cell. In an empty cell it is at both ends. */
export interface Caret {
  atStart: boolean;
  atEnd: boolean;
}

export type Command =
  'undo' | 'redo' | 'insert' | 'moveUp' | 'moveDown' | 'selectUp' | 'selectDown' | 'delete' | 'escape' | 'openForm';

export function commandFor({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyPress): Command | null {
  // AltGr, which types letters on a Turkish keyboard, arrives as Ctrl and Alt together.
  const control = (ctrlKey || metaKey) && !altKey;
  if (control && key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  if (control && key.toLowerCase() === 'y') return 'redo';
  if (control && key === 'Enter') return 'insert';
  if (key === 'ArrowUp' && (altKey || shiftKey)) return altKey ? 'moveUp' : 'selectUp';
  if (key === 'ArrowDown' && (altKey || shiftKey)) return altKey ? 'moveDown' : 'selectDown';
  if (key === 'F2') return 'openForm';
  if (key === 'Delete') return 'delete';
  return key === 'Escape' ? 'escape' : null;
}

const before = ({ row, column }: Cell): Cell =>
  column === 'prompt' ? { row, column: 'answer' } : { row: row - 1, column: 'prompt' };
const after = ({ row, column }: Cell): Cell =>
  column === 'answer' ? { row, column: 'prompt' } : { row: row + 1, column: 'answer' };

/** The cell that a key leads to, or null when the key is the browser's. */
export function cellAfterKey(press: KeyPress, from: Cell, caret: Caret, lastRow: number): Cell | null {
  const toRow = (row: number): Cell => ({ ...from, row: Math.max(0, Math.min(lastRow, row)) });
  const ifInside = (cell: Cell) => (cell.row >= 0 && cell.row <= lastRow ? cell : null);

  if (press.key === 'Tab') return ifInside(press.shiftKey ? before(from) : after(from));
  if (press.altKey || press.shiftKey) return null;
  if (press.ctrlKey || press.metaKey) {
    if (press.key === 'Home' || press.key === 'ArrowUp') return toRow(0);
    return press.key === 'End' || press.key === 'ArrowDown' ? toRow(lastRow) : null;
  }
  switch (press.key) {
    case 'Enter':
      return ifInside(after(from)) ?? from;
    case 'ArrowUp':
      return toRow(from.row - 1);
    case 'ArrowDown':
      return toRow(from.row + 1);
    case 'PageUp':
      return toRow(from.row - PAGE_ROWS);
    case 'PageDown':
      return toRow(from.row + PAGE_ROWS);
    case 'ArrowLeft':
      return caret.atStart && from.column === 'prompt' ? before(from) : null;
    case 'ArrowRight':
      return caret.atEnd && from.column === 'answer' ? after(from) : null;
    default:
      return null;
  }
}
