import { NUMBER_MARKS, type Language } from '@teneffus/questions';
import type { AnswerForm } from '@teneffus/questions/arithmetic';

/** A sum's form, or one of a set's, where any number may be negative. */
export type EntryForm = AnswerForm | 'any-decimal' | 'any-fraction';

interface FormRules {
  hasTwoBoxes?: true;
  takesSign?: true;
  takesDecimal?: true;
  maxLength: number;
}

export const ENTRY_FORMS: Record<EntryForm, FormRules> = {
  whole: { maxLength: 7 },
  signed: { takesSign: true, maxLength: 7 },
  decimal: { takesDecimal: true, maxLength: 7 },
  fraction: { hasTwoBoxes: true, maxLength: 7 },
  remainder: { hasTwoBoxes: true, maxLength: 7 },
  'any-decimal': { takesSign: true, takesDecimal: true, maxLength: 42 },
  'any-fraction': { hasTwoBoxes: true, takesSign: true, maxLength: 21 },
};

/** What is in a question's boxes so far. */
export interface Entry {
  boxes: readonly string[];
  active: number;
}

export const EMPTY_ENTRY: Entry = { boxes: ['', ''], active: 0 };

/** `key` is a keyboard's name for it. A key that makes no sense in this form of answer does nothing. */
export function press(entry: Entry, key: string, form: EntryForm, language: Language): Entry {
  const { hasTwoBoxes, takesSign, takesDecimal, maxLength } = ENTRY_FORMS[form];
  const { boxes, active } = entry;
  const [first = '', second = ''] = boxes;
  const text = boxes[active] ?? '';
  const typed = (next: string) => ({ active, boxes: boxes.map((old, box) => (box === active ? next : old)) });

  if (key === 'Backspace') return text === '' ? { boxes, active: 0 } : typed(text.slice(0, -1));
  if (key === 'Delete') return EMPTY_ENTRY;
  if (hasTwoBoxes && /^([/ kr]|Arrow\w+)$/i.test(key)) return { boxes, active: 1 - active };
  if (key === '-' && takesSign)
    return { active, boxes: [first.startsWith('−') ? first.slice(1) : `−${first}`, second] };
  if (text.length >= maxLength) return entry;
  if (/^\d$/.test(key)) return typed(text + key);
  if (!/^[.,]$/.test(key) || hasTwoBoxes) return entry;
  // In a sum that asks for a decimal, either key gives its mark. Elsewhere a mark stays as typed: it may group thousands.
  if (form === 'decimal') return /[.,]/.test(text) ? entry : typed((text || '0') + NUMBER_MARKS[language].decimal);
  return (takesDecimal ? /[.,]$/ : /[.,]/).test(text) ? entry : typed(text + key);
}
