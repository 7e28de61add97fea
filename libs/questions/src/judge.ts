import { splitPicked } from './face';
import { readKey, toKey } from './number-key';
import type { Language, QuestionContent } from './question';
import { equal, minus, rational } from './rational';
import { cleanLine, searchKey, upperCase } from './text';

/** What a set forgives in a typed answer. */
export interface Leniency {
  /** `cicek` for `çiçek`. */
  forgivesLetters: boolean;
  /** One letter wrong, missing, extra or swapped with its neighbour. */
  forgivesSlip: boolean;
}

export const STRICT: Leniency = { forgivesLetters: false, forgivesSlip: false };

export interface Judging extends Leniency {
  language: Language;
}

/** In a shorter word, one slip too often makes another word. */
export const SLIP_FROM_LENGTH = 5;

/**
 * `given` is the typed text, `true` or `false`, the picked choices as `joinPicked` joins them,
 * or a number as `toKey` gives it.
 */
export function isRightAnswer(question: QuestionContent, given: string, judging: Judging): boolean {
  const { type, answers } = question;
  if (type === 'text') return answers.some((answer) => matchesText(answer, given, judging));
  if (type === 'number') return answers.some((key) => matchesNumber(key, given, question));
  const picked = splitPicked(given);
  return answers.every((answer) => picked.includes(answer)) && picked.every((choice) => answers.includes(choice));
}

function matchesText(answer: string, given: string, judging: Judging): boolean {
  const [wanted, got] = [textKey(answer, judging), textKey(given, judging)];
  if (got === '') return false;
  if (wanted === got || isSameNumber(answer, given, judging.language)) return true;
  const maySlip = judging.forgivesSlip && numeralsIn(answer) === numeralsIn(given);
  return maySlip && isOneSlip(Array.from(wanted), Array.from(got));
}

function textKey(text: string, { language, forgivesLetters }: Judging): string {
  const plain = cleanLine(text)
    // What a program that knows no Turkish makes of İ in small letters.
    .replaceAll('i\u0307', 'i')
    // No keyboard has the ﬁ of a PDF, or the ₂ of H₂O. After a digit a power stays one: 2³ is not 23.
    .replace(/\p{L}[\p{L}¹²³⁰⁴-⁹₀-₉]*/gu, (word) => word.normalize('NFKC'))
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑–—−]/g, '-')
    // Between digits a space means something: `1 1/2` is not `11/2`.
    .replace(/(?<!\d) | (?!\d)/g, '');
  // Only letters lose their marks: `≠` is `=` with one.
  if (forgivesLetters) return plain.replace(/[\p{L}\p{M}]+/gu, searchKey);
  const upper = upperCase(plain, language);
  // English has one I, whichever keyboard typed it.
  return language === 'en' ? upper.replaceAll('İ', 'I') : upper;
}

/** `0.5` for `0,5`. Not `7` for `007`, which is a code. */
function isSameNumber(answer: string, given: string, language: Language): boolean {
  if (/^0\d/.test(answer)) return false;
  const key = toKey(answer, language);
  return key !== null && key === toKey(given, language);
}

/** `I. Murat` is not nearly `II. Murat`, nor `314 metre` nearly `3.14 metre`. */
const numeralsIn = (text: string) =>
  searchKey(text)
    .match(/\d+(\.\d+)*|\b[ivx]+\b/g)
    ?.join();

/** Only letters slip: 1932 is not nearly 1923. */
function isOneSlip(wanted: string[], got: string[]): boolean {
  if (wanted.filter((character) => /\p{L}/u.test(character)).length < SLIP_FROM_LENGTH) return false;
  const shorter = Math.min(wanted.length, got.length);
  let start = 0;
  while (start < shorter && wanted[start] === got[start]) start++;
  let end = 0;
  while (start + end < shorter && wanted.at(-1 - end) === got.at(-1 - end)) end++;

  const [lost, added] = [wanted.slice(start, wanted.length - end), got.slice(start, got.length - end)];
  if ([...lost, ...added].some((character) => !/[\p{L}'.]/u.test(character))) return false;
  const isSwap = lost.length === 2 && added.length === 2 && lost[0] === added[1] && lost[1] === added[0];
  return isSwap || (lost.length <= 1 && added.length <= 1);
}

function matchesNumber(key: string, given: string, { prompt, tolerance = '0' }: QuestionContent): boolean {
  const [wanted, got] = [readKey(key), readKey(given)];
  if (!wanted || !got || (wanted.form === 'fraction') !== (got.form === 'fraction')) return false;
  if (given !== key && got.form === 'fraction' && holdsFraction(prompt, given)) return false;
  if (equal(wanted.value, got.value)) return true;
  const { top, bottom } = minus(got.value, wanted.value);
  return minus(readKey(tolerance)?.value ?? rational(0), { top: top < 0n ? -top : top, bottom }).top >= 0n;
}

/** Any equal fraction will do, but retyping the question is no answer: `6/8` does not simplify `6/8`. */
function holdsFraction(prompt: string, fraction: string): boolean {
  const written = prompt.replace(/\s/g, '').matchAll(/(?<!\d)(\d+)(?:[/÷:⁄]|}{|\\div)(?=(\d+))/g);
  return [...written].some(([, top = '', bottom = '']) => `${top}/${bottom}` === fraction.replace('-', ''));
}
