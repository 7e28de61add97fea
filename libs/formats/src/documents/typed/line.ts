import { cleanLine } from '@teneffus/questions';
import { MAX_ROWS } from '../../limits';
import { tooManyQuestions, type FoundPicture } from '../document-builder';

export const EMPHASIS = { highlight: 1, colour: 2, bold: 4, underline: 8 } as const;

/** A text, and for each of its characters one whose code is the sum of its `EMPHASIS`. */
export interface Styled {
  text: string;
  styles: string;
}

/** A line of a test that holds something. Its spaces are single, double or one tab, which keeps patterns linear. */
export interface Line extends Styled {
  row: number;
  /** The text as `fold` gives it. */
  folded: string;
  pictures: FoundPicture[];
  isAfterGap: boolean;
}

/** Room for every question's prompt, choices, key and explanation. */
const MAX_LINES = MAX_ROWS * 20;
const TURKISH_LETTERS = Object.entries({ ç: 'c', ğ: 'g', ı: 'i', ö: 'o', ş: 's', ü: 'u' });

/** Small letters with no Turkish marks, each in its place. */
export function fold(text: string): string {
  let folded = text.replaceAll('İ', 'i').toLowerCase();
  for (const [letter, plain] of TURKISH_LETTERS) if (folded.includes(letter)) folded = folded.replaceAll(letter, plain);
  return folded;
}

export function styled(typed: string, emphasis = 0): Styled {
  const text = /[\p{M}\p{Cf}]|[^\P{Cc}\s]/u.test(typed) ? typed.replace(/[\S\uFEFF]+/g, cleanLine) : typed;
  return { text, styles: String.fromCharCode(emphasis).repeat(text.length) };
}

export function joined(parts: Styled[]): Styled {
  const whole = { text: '', styles: '' };
  for (const { text, styles } of parts) {
    whole.text += text;
    whole.styles += styles;
  }
  return whole;
}

/** Without the spaces at its ends. */
export function cut({ text, styles }: Styled, from: number, to = text.length): Styled {
  const part = text.slice(from, to).trimEnd();
  const start = part.length - part.trimStart().length;
  return { text: part.slice(start), styles: styles.slice(from + start, from + part.length) };
}

export function replaced(source: Styled, pattern: RegExp, by: (match: RegExpExecArray) => Styled): Styled {
  if (source.text.search(pattern) < 0) return source;
  const parts: Styled[] = [];
  let done = 0;
  for (const match of source.text.matchAll(pattern)) {
    parts.push(
      { text: source.text.slice(done, match.index), styles: source.styles.slice(done, match.index) },
      by(match),
    );
    done = match.index + match[0].length;
  }
  return joined([...parts, { text: source.text.slice(done), styles: source.styles.slice(done) }]);
}

const gapOf = ([gap]: RegExpExecArray) => styled(gap.includes('\t') ? '\t' : '  '.slice(0, gap.length));

export class Lines {
  readonly all: Line[] = [];
  private isAfterGap = false;

  add(row: number, source: Styled, pictures: FoundPicture[] = []): void {
    const { text, styles } = replaced(cut(source, 0), /\s{2,}|[^\S \t]/g, gapOf);
    const isEmpty = text === '' && pictures.length === 0;
    if (!isEmpty) this.all.push({ row, text, styles, folded: fold(text), pictures, isAfterGap: this.isAfterGap });
    if (this.all.length > MAX_LINES) throw tooManyQuestions();
    this.isAfterGap = isEmpty;
  }
}
