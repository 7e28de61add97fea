import type { FoundPicture } from '../document-builder';
import { cut, styled, type Line, type Styled } from './line';
import { afterKeyLabel } from './line-kinds';

export interface Choice {
  /** A capital. */
  letter: string;
  /** The letter and its marks, as typed. */
  label: Styled;
  /** The label's case and marks, which the choices of one question share. */
  shape: string;
  text: Styled;
  /** Whether a star or a tick stands before its letter. */
  isTicked: boolean;
  pictures: FoundPicture[];
}

interface Label {
  letter: string;
  shape: string;
  isTicked: boolean;
  start: number;
  end: number;
}

const LABEL = String.raw`([*+✓✔✅]\uFE0F?\s?|\[[xX]\]\s?)?(\(?([A-Za-zÇç])(?:\s?[-.]?\)(?:-(?=\s))?|\.(?!\p{L}\.)|\s?[-–:](?=\s)|[-–](?=\p{Lu}|\d)))`;
const AT_START = new RegExp(String.raw`^(?:[-•·○◯☐]\s{0,2}|\[ \]\s?)?${LABEL}`, 'u');
/** In `A) 0 Rh + B) …` the plus ends a choice, and is no tick on the next. */
const OWN_PLUS = String.raw`(?<=\S )\+\s`;
const WITHIN = new RegExp(String.raw`(?<=[\s?])(?!${OWN_PLUS})${LABEL}|(?<=[\p{Ll}\d.])(([B-E])\))`, 'gu');
const SEPARATOR = /(?<=.)\s[-–—/|]$/;
/** Spares most lines the slower pattern. */
const MAY_HOLD_LABEL = /[-–.:)]/;
/** Far enough to pass the wrapped lines of a choice. */
const LINES_AHEAD = 4;
const ALPHABET_LENGTH = 26;

function labelOf(match: RegExpExecArray): Label {
  const [tick, label, letter] = [match[1], match[2] ?? match[4] ?? '', match[3] ?? match[5] ?? ''];
  const capital = letter.toUpperCase();
  const end = match.index + match[0].length;
  const shape = label.replace(letter, letter === capital ? 'A' : 'a').replace(' ', '');
  return { letter: capital, shape, isTicked: Boolean(tick), start: match.index, end };
}

export function firstLabel(line: Styled | undefined): Label | undefined {
  const match = AT_START.exec(line?.text ?? '');
  return match ? labelOf(match) : undefined;
}

/** Some teachers letter by the Turkish alphabet, where Ç comes after C. */
function follows(letter: string, previous: string): boolean {
  if (letter === 'Ç' || previous === 'Ç') return previous + letter === 'CÇ' || previous + letter === 'ÇD';
  return letter.charCodeAt(0) === previous.charCodeAt(0) + 1;
}

/** The letter of the next line that starts with one. */
export function letterAhead(lines: Line[], at: number): string | undefined {
  for (const line of lines.slice(at + 1, at + 1 + LINES_AHEAD)) {
    const label = firstLabel(line);
    if (label) return label.letter;
  }
  return undefined;
}

/** In columns the letters need not be in order, as in `A) … C) …` above `B) … D) …`. */
function labelsFrom(first: Label, { text }: Styled, nextLineLetter?: string): Label[] {
  const labels = [first];
  let last = first;
  if (!MAY_HOLD_LABEL.test(text.slice(first.end))) return labels;
  for (const match of text.matchAll(WITHIN)) {
    const label = labelOf(match);
    if (label.start < last.end || label.letter === nextLineLetter) continue;
    const isAfterGap = /\t$|\s\s$/.test(text.slice(Math.max(0, label.start - 2), label.start));
    const isInBrackets =
      !label.shape.startsWith('(') && /\([^)]*$/.test(text.slice(Math.max(last.end, label.start - 30), label.start));
    const fits = isAfterGap
      ? follows(label.letter, last.letter) || (label.letter > last.letter && label.letter <= 'H')
      : label.shape === first.shape && follows(label.letter, last.letter) && !isInBrackets;
    if (fits) labels.push((last = label));
  }
  return labels;
}

function choicesOf(line: Styled, labels: Label[]): Choice[] {
  const parts = labels.map((label, at) => ({ ...label, text: cut(line, label.end, labels[at + 1]?.start) }));
  // A dash parts the choices only if it stands between all of them and not after the last: it may be a minus.
  const isParted = parts.every(({ text }, at) => SEPARATOR.test(text.text) === at < parts.length - 1);
  return parts.map(({ letter, shape, isTicked, start, end, text }, at) => {
    const isListed = at < parts.length - 1 && (isParted || /.[,;]$/.test(text.text));
    return {
      letter,
      shape,
      isTicked,
      label: cut(line, start, end),
      text: isListed ? cut(text, 0, -1) : text,
      pictures: [],
    };
  });
}

/** The choices of a line that starts with a letter. */
export function splitChoices(line: Styled, first: Label, nextLineLetter?: string): Choice[] {
  return choicesOf(line, labelsFrom(first, line, nextLineLetter));
}

export const wholeChoice = (line: Styled, label: Label): Choice[] => choicesOf(line, [label]);

/** Choices that follow the prompt on its own line. */
export function trailingChoices(
  line: Styled,
  nextLineLetter?: string,
): { start: number; choices: Choice[] } | undefined {
  if (!MAY_HOLD_LABEL.test(line.text) || (nextLineLetter === 'A' && !line.text.includes('?'))) return undefined;
  const first = Array.from(line.text.matchAll(WITHIN), labelOf).find(({ letter }) => letter === 'A');
  if (!first) return undefined;
  const labels = labelsFrom(first, line);
  // Two initials with full stops are more often two names.
  const isSure =
    labels.length > (first.shape.endsWith(')') ? 1 : 2) || (nextLineLetter === 'B' && first.shape.endsWith(')'));
  return isSure ? { start: first.start, choices: choicesOf(line, labels) } : undefined;
}

export const isCapital = ({ shape }: Choice): boolean => shape.includes('A');

/** Whether a line holds one more of these choices. Directly under them, its letter may be skipped or mistyped. */
export function continuesChoices(line: Line, choices: Choice[], { isAdjacent }: { isAdjacent: boolean }): boolean {
  const [label, last] = [firstLabel(line), choices.at(-1)];
  if (!label || !last || label.letter === 'A' || choices.length >= ALPHABET_LENGTH) return false;
  const isNext = follows(label.letter, last.letter);
  if (label.shape === choices[0]?.shape) return isNext || (isAdjacent && label.letter <= 'F');
  return isNext && isAdjacent && !/^\(|-$/.test(label.shape);
}

/** Whether a line with no letter is the rest of a choice. */
export function wrapsOnto({ text, pictures }: Choice, line: Line, next: Line | undefined): boolean {
  if (text.text === '' && pictures.length === 0) return true;
  if (line.isAfterGap || line.text === '' || firstLabel(next)?.letter === 'A') return false;
  return /^\p{Ll}/u.test(line.text) || afterKeyLabel(next) !== undefined;
}

export function extend(choice: Choice, line: Line): void {
  const { text, styles } = choice.text;
  const gap = styled(text && line.text ? ' ' : '');
  choice.text = { text: text + gap.text + line.text, styles: styles + gap.styles + line.styles };
  for (const picture of line.pictures) choice.pictures.push(picture);
}
