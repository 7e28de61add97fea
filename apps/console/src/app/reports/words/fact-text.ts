import type { Language, QuestionContent } from '@teneffus/questions';
import { factOf, writeAnswer, writeFact, type Piece } from '@teneffus/questions/arithmetic';
import { fillText } from '@teneffus/ui/i18n';

/** Not among the screens' texts: a set made from a report has its own language. */
const WORDS = {
  tr: {
    remainder: '{{quotient}}, kalan {{remainder}}',
    rem: '{{sum}} işleminde kalan kaçtır?',
    simplify: '{{sum}} kesrinin en sade hâli nedir?',
    eq: '{{sum}} ise x kaçtır?',
  },
  en: {
    remainder: '{{quotient}} remainder {{remainder}}',
    rem: 'What is the remainder of {{sum}}?',
    simplify: 'What is {{sum}} in its simplest form?',
    eq: 'If {{sum}}, what is x?',
  },
};

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const fraction = (top = '', bottom = '') => `\\(\\frac{${top}}{${bottom}}\\)`;

function textOf(piece: Piece): string {
  if (piece.kind === 'fraction') return fraction(piece.top, piece.bottom);
  if (!('text' in piece)) return '?';
  if (piece.kind === 'exponent') return piece.text.replace(/\d/g, (digit) => RAISED.charAt(Number(digit)));
  if (piece.kind === 'root') return `√${piece.text}`;
  if (piece.kind === 'word') return `${piece.text} `;
  return piece.kind === 'sign' ? ` ${piece.text} ` : piece.text;
}

/** A sum as rich text, with no `= ?` after it. Two plain numbers stand close, as one word of a sentence: `7×8`. */
export function factText(id: string, language: Language): string {
  const fact = factOf(id);
  const pieces = writeFact(fact, language);
  const end = fact.kind === 'eq' ? -4 : fact.kind === 'missing' ? undefined : -2;
  const text = pieces.slice(0, end).map(textOf).join('').trim();
  return /^\d+[-+x/]\d+$/.test(fact.expression) ? text.replaceAll(' ', '') : text;
}

/** A canonical answer as rich text. One that is not in that form is shown as it came. */
export function factAnswerText(answer: string, language: Language): string {
  if (!/^-?\d+([./r]\d+)?$/.test(answer)) return answer;
  const [first = '', second] = writeAnswer(answer, language);
  if (second === undefined) return first;
  if (answer.includes('/')) return fraction(...answer.split('/'));
  return fillText(WORDS[language].remainder, { quotient: first, remainder: second });
}

/** A number question takes one number, so a division with a remainder asks only for that. */
export function factAsQuestion(id: string, language: Language): QuestionContent {
  const { kind, answer } = factOf(id);
  const sum = factText(id, language);
  const wording = kind === 'rem' || kind === 'simplify' || kind === 'eq' ? WORDS[language][kind] : null;
  const prompt = wording ? fillText(wording, { sum }) : kind === 'missing' ? sum : `${sum} = ?`;
  return { type: 'number', prompt, answers: [answer.replace(/^\d+r/, '')] };
}
