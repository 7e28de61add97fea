import { NUMBER_MARKS, type Language } from '@teneffus/questions';
import { boxCount, type AnswerForm } from '@teneffus/questions/arithmetic';

const MAX_LENGTH = 7;

/** What is in a question's boxes so far. */
export interface Entry {
  boxes: readonly string[];
  active: number;
}

export const EMPTY_ENTRY: Entry = { boxes: ['', ''], active: 0 };

/** `key` is a keyboard's name for it. A key that makes no sense in this form of answer does nothing. */
export function press(entry: Entry, key: string, form: AnswerForm, language: Language): Entry {
  const { boxes, active } = entry;
  const text = boxes[active] ?? '';
  const typed = (next: string) => ({ active, boxes: boxes.map((old, box) => (box === active ? next : old)) });

  if (key === 'Backspace') return text === '' ? { boxes, active: 0 } : typed(text.slice(0, -1));
  if (key === 'Delete') return EMPTY_ENTRY;
  if (boxCount(form) === 2 && /^([/ kr]|Arrow\w+)$/i.test(key)) return { boxes, active: 1 - active };
  if (key === '-' && form === 'signed') return typed(text.startsWith('−') ? text.slice(1) : `−${text}`);
  if (text.length >= MAX_LENGTH) return entry;
  if (/^\d$/.test(key)) return typed(text + key);
  if (!/^[.,]$/.test(key) || boxCount(form) === 2 || /[.,]/.test(text)) return entry;
  // Where a decimal is due, either key gives its mark. Elsewhere a mark stays as typed: it may group thousands.
  return typed(form === 'decimal' ? (text || '0') + NUMBER_MARKS[language].decimal : text + key);
}
