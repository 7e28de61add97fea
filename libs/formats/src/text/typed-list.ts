import type { Row } from '../table/workbook';
import { questionAndAnswer } from './answered-lines';

/** What people type between a word and its clue, the surest first. */
const SPACED_SEPARATORS = [/:\s/g, /\s[-–—]\s/g, /\s=\s/g, /\/{2,9}|[-=]>|→|::/g];
const BARE_SEPARATORS = [/:/g, /=/g, /[–—]|\s-|-\s/g, /-/g];
const SPACED_WEIGHT = 0.85;

const NUMBER = /^(\d{1,5})\s?(?:[.)]\s?-?|[-–])(?!\d)\s*(?=\S)/;
const BULLET = /^(?:[•·▪●○\uF0B7]\s*|[-–*]\s+)(?=\S)/;

/** Whether most of the texts start with a bullet, or with numbers that count up. */
export function isMarkedList(texts: readonly string[]): boolean {
  const numbers = texts.flatMap((text) => NUMBER.exec(text)?.[1] ?? []).map(Number);
  const steps = numbers.filter((number, at) => number - 1 === numbers[at - 1]).length;
  const numbered = steps > 0 && steps >= (numbers.length - 1) / 2 ? numbers.length : 0;
  return numbered + texts.filter((text) => BULLET.test(text)).length > texts.length / 2;
}

export function withoutListMark(text: string): string {
  return text.replace(NUMBER.test(text) ? NUMBER : BULLET, '');
}

function cut(line: string, separator: RegExp, where: 'first' | 'last'): [string, string] | undefined {
  let found: RegExpExecArray | undefined;
  for (const match of line.matchAll(separator)) {
    if (match.index === 0 && match[0] === '-') continue; // A suffix, such as "-de".
    found = match;
    if (where === 'first') break;
  }
  return found && [line.slice(0, found.index).trim(), line.slice(found.index + found[0].length).trim()];
}

function totalLength(lines: readonly string[], separator: RegExp, where: 'first' | 'last'): number {
  return lines.reduce((sum, line) => sum + (cut(line, separator, where)?.[where === 'first' ? 0 : 1].length ?? 0), 0);
}

export interface PairStyle {
  /** From 0 to 1, comparable with a delimiter's score. */
  score: number;
  split(line: string): string[];
}

/** How a list of `word: clue` or `Question? Answer` lines is written. A line is cut once, at the end where the word is. */
export function detectPairStyle(sample: readonly string[]): PairStyle {
  const marked = isMarkedList(sample);
  // In "1 - one", the number is half of the pair.
  const unmarked = (line: string) => {
    const rest = marked ? withoutListMark(line) : line;
    const isPair = /^\d+\s[-–]\s/.test(line) && !BARE_SEPARATORS.some((separator) => rest.search(separator) >= 0);
    return isPair ? line : rest;
  };
  const lines = sample.map(unmarked);
  const shareWith = (separators: RegExp[]) =>
    lines.filter((line) => separators.some((separator) => line.search(separator) > 0)).length / (lines.length || 1);

  const ranked = [...SPACED_SEPARATORS, ...BARE_SEPARATORS]
    .map((separator) => {
      const weight = SPACED_SEPARATORS.includes(separator) ? SPACED_WEIGHT : 0.65;
      // Among equals, the one next to the shortest word is the separator, and the others belong to clues.
      const [first, last] = [totalLength(lines, separator, 'first'), totalLength(lines, separator, 'last')];
      const share = shareWith([separator]);
      return { separator, weight, share, word: Math.min(first, last), wordFirst: first <= last };
    })
    .sort((a, b) => b.weight * b.share - a.weight * a.share || a.word - b.word);
  const [best] = ranked;
  const answered = lines.filter(questionAndAnswer).length / (lines.length || 1);
  if (answered > 0.5 && answered >= (best?.share ?? 0)) {
    return { score: SPACED_WEIGHT * answered, split: (line) => questionAndAnswer(unmarked(line)) ?? [unmarked(line)] };
  }
  if (!best || best.share === 0) return { score: 0, split: (line) => [line] };

  // Typed lists mix their separators. A bare hyphen is no fallback, because words hold it too.
  const separators = [best.separator, ...SPACED_SEPARATORS, ...BARE_SEPARATORS.slice(0, -1)];
  return {
    score: (best.weight * (best.share + 2 * shareWith(separators))) / 3,
    split(line) {
      const text = unmarked(line);
      for (const separator of separators) {
        const pair = cut(text, separator, best.wordFirst ? 'first' : 'last');
        if (pair) return pair;
      }
      return [text];
    },
  };
}

/** Each line that holds anything, as a row of one cell. */
export function* linesOf(text: string): Generator<Row> {
  let number = 1;
  for (const [, line = '', end] of text.matchAll(/([^\r\n]*)(\r\n|\r|\n|$)/g)) {
    if (line.trim() !== '') yield { number, cells: [line.trim()] };
    if (end) number++;
  }
}
