import { spansOf } from '@teneffus/questions';

/** A piece of notation that she fills in by its parts' names, without knowing TeX. */
export interface Shape {
  name: string;
  /** Each with the value that the button shows. */
  parts: Record<string, string>;
  tex: (parts: string[]) => string;
}

/** `-2` squared is not minus `2` squared. */
const asBase = (tex = '') => (/^[\d.,]+$|^\p{L}+$|^\(.*\)$/u.test(tex) ? tex : `(${tex})`);

export const SHAPES: Shape[] = [
  { name: 'fraction', parts: { top: '1', bottom: '2' }, tex: ([top, bottom]) => `\\frac{${top}}{${bottom}}` },
  {
    name: 'mixed',
    parts: { whole: '2', top: '1', bottom: '3' },
    tex: ([whole, top, bottom]) => `${whole}\\frac{${top}}{${bottom}}`,
  },
  { name: 'power', parts: { base: 'x', exponent: '2' }, tex: ([base, exponent]) => `${asBase(base)}^{${exponent}}` },
  { name: 'root', parts: { under: 'x' }, tex: ([under]) => `\\sqrt{${under}}` },
  { name: 'index', parts: { symbol: 'a', index: '1' }, tex: ([symbol, index]) => `${symbol}_{${index}}` },
  { name: 'angle', parts: { points: 'A' }, tex: ([points]) => `\\widehat{${points}}` },
];

/** These need no notation. */
export const SYMBOLS = Array.from('×÷·±≤≥≠≈π°²³∞⊥∥△');

/** These signs have a meaning of their own in TeX. */
const escaped = (part: string) => part.trim().replace(/[%#&$]/g, '\\$&');

export const texOf = (shape: Shape, parts: string[]) => shape.tex(parts.map(escaped));

export const marked = (tex: string) => `\\(${tex}\\)`;

/** What to put between `before` and `after`. Inside maths, it needs no marks of its own. */
export function notationBetween(before: string, after: string, tex: string): string {
  const caret = '\0';
  const isInside = spansOf(before + caret + after).some(({ text, isMaths }) => isMaths && text.includes(caret));
  return isInside ? tex : marked(tex);
}
