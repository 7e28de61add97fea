import { readNumber, writeNumber } from '../numbers';
import type { Language } from '../question';
import { partsOfFraction, tokensOf } from './expression';
import type { AnswerForm, Fact } from './fact';
import { withTurkishSuffix } from './turkish-suffix';

/** One piece of a sum as it is drawn. The `blank` is where the answer goes. */
export type Piece =
  | { kind: 'number' | 'sign' | 'bracket' | 'word' | 'letter' | 'exponent' | 'root'; text: string }
  | { kind: 'fraction'; top: string; bottom: string }
  | { kind: 'blank' | 'break' };

const SIGNS: Partial<Record<string, string>> = { '+': '+', '-': '−', x: '×', '/': '÷', '=': '=' };
const EQUALS_BLANK: Piece[] = [{ kind: 'sign', text: '=' }, { kind: 'blank' }];
const X: Piece = { kind: 'letter', text: 'x' };

export function writeFact({ kind, expression }: Fact, language: Language): Piece[] {
  if (kind === 'pct') return [...percentage(expression, language), ...EQUALS_BLANK];
  if (kind !== 'eq') {
    const pieces = piecesOf(expression, language, { kind: 'blank' });
    return expression.includes('?') ? pieces : [...pieces, ...EQUALS_BLANK];
  }
  // Beside the letter x, a times sign is left out.
  return [...piecesOf(expression.replace('x?', '?'), language, X), { kind: 'break' }, X, ...EQUALS_BLANK];
}

function piecesOf(expression: string, language: Language, unknown: Piece): Piece[] {
  return tokensOf(expression).map((token, place, tokens): Piece => {
    if (token === '?') return unknown;
    if (token.startsWith('^')) return { kind: 'exponent', text: token.slice(1) };
    if (token.startsWith('√')) return { kind: 'root', text: token.slice(1) };
    if (token.startsWith('[')) {
      const [top, bottom] = partsOfFraction(token);
      return { kind: 'fraction', top, bottom };
    }
    const isNegation = token === '-' && ['(', '=', undefined].includes(tokens[place - 1]);
    const sign = SIGNS[token];
    if (isNegation || '()'.includes(token)) return { kind: 'bracket', text: sign ?? token };
    return sign ? { kind: 'sign', text: sign } : { kind: 'number', text: writeNumber(token, language) };
  });
}

function percentage(expression: string, language: Language): Piece[] {
  const [rate = '', amount = ''] = expression.split('%');
  const words =
    language === 'tr'
      ? [withTurkishSuffix(amount, 'genitive'), `%${withTurkishSuffix(rate, 'possessive')}`]
      : [`${rate}%`, 'of', amount];
  return words.map((text) => ({ kind: 'word', text }));
}

export const boxCount = (form: AnswerForm) => (form === 'fraction' || form === 'remainder' ? 2 : 1);

/** What was typed in the boxes, in canonical form. Null while a box holds no number. */
export function readAnswer(form: AnswerForm, boxes: readonly string[], language: Language): string | null {
  const numbers = Array.from({ length: boxCount(form) }, (_, box) => readNumber(boxes[box] ?? '', language));
  return numbers.includes(null) ? null : numbers.join(form === 'fraction' ? '/' : 'r');
}

/** The reverse of `readAnswer`. */
export function writeAnswer(canonical: string, language: Language): string[] {
  return canonical.split(/[/r]/).map((number) => writeNumber(number, language));
}
