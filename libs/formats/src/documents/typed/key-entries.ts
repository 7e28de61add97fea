import { afterGroup, groupsIn } from './groups';
import type { Line } from './line';
import { afterExplanationLabel, afterKeyLabel, numberedKey, numberOf } from './line-kinds';

/** One answer of the key at the end of a test. */
export interface KeyEntry {
  row: number;
  number: number;
  group: string | undefined;
  key: string;
  explanation: string[];
}

const PAIR =
  /(?<!\d)(\d{1,5})\s{0,2}[-–.):=]{0,2}\s{0,2}\(?([A-HÇYT]|do[ğg]ru|yanl[ıi][şs]|true|false)(?![\p{L}\d])/giu;
const NEXT_NUMBER = /(?<=[\s,;])(\d{1,5})(?:\s?[-–.):]{1,2}(?!\d)|[-)](?=\d)|\t)/g;
const SECTION_LABEL = /^(?:[A-H][.)]|\p{L}[^\d:]{0,30}:)\s+(?=1\s?[-–.)]\D)/u;
/** As ExamView prints them after each answer. */
const POINTS = /\sPTS:.*/;
/** A letter in each column, where several right choices would share one. */
const LETTER_COLUMNS = /^[A-H](\t[A-H]){1,7}$/i;
const ROW_LABEL = /^(soru(lar)?|no|cevap(lar)?|yan[ıi]t|questions?|answers?|key)( no)?\W+/i;

const cellsOf = (text: string) => text.split(text.includes('\t') ? '\t' : /[\s|,;]+/).map((cell) => cell.trim());

/** Whether a line is nothing but pairs such as `1-C 2-A`, and at least so many. */
export function isKeyPairs(text: string, least: number): boolean {
  return /^\W?\d/.test(text) && !/[\p{L}\d]/u.test(text.replace(PAIR, '')) && (text.match(PAIR)?.length ?? 0) >= least;
}

export const isLetterRun = (text: string): boolean => /^[A-HYT][A-HYT\s,;|-]*$|^[a-h]([\s,;|-]+[a-h])*$/.test(text);
export const lettersOf = (text: string): string[] => text.match(/\p{L}/gu) ?? [];

/** The numbers of a table's row that counts up. */
export function numbersOf(text: string): number[] | undefined {
  const cells = cellsOf(text.replace(ROW_LABEL, ''));
  if (!cells.every((cell) => /^\d{1,5}[.)]?$/.test(cell))) return undefined;
  const numbers = cells.map((cell) => Number.parseInt(cell));
  return numbers.every((number, at) => number - at === numbers[0]) ? numbers : undefined;
}

/** `1. Ankara  2. 1923  3. B`: a number starts an answer when it is the next one, or heads a column. */
function writtenAnswers(text: string, first: number): [number, string][] {
  const answers: [number, string][] = [];
  let [number, start] = [first, 0];
  for (const { 0: mark, 1: digits, index } of text.matchAll(NEXT_NUMBER)) {
    const isColumn = Number(digits) > number && /\t$|\s\s$/.test(text.slice(Math.max(0, index - 2), index));
    const endsSentence = !isColumn && /\p{L}{2}\. $/u.test(text.slice(Math.max(0, index - 4), index));
    if (index < start + 2 || endsSentence || (Number(digits) !== number + 1 && !isColumn)) continue;
    answers.push([number, text.slice(start, index).trim().replace(/[,;]$/, '')]);
    [number, start] = [Number(digits), index + mark.length];
  }
  return [...answers, [number, text.slice(start).trim()]];
}

function withoutSectionLabel(line: Line): Line {
  const length = SECTION_LABEL.exec(line.text)?.[0].length ?? 0;
  return { ...line, text: line.text.slice(length), folded: line.folded.slice(length) };
}

/** Reads a list, a line of pairs, a table across or down, or bare letters in the questions' order. */
export function keyEntries(lines: Line[], firstNumber: number): KeyEntry[] {
  const entries: KeyEntry[] = [];
  /** Numbers whose answers are still to come, from `filled` on. */
  let waiting: number[] = [];
  let filled = 0;
  /** The numbers that head a table, which may have a row for each group. */
  let columns: number[] = [];
  /** Several, when each has a column. */
  let groups: string[] = [];
  let lastNumber = firstNumber - 1;

  for (const whole of lines) {
    // An answer or an explanation may well say "A grubu".
    const opening = numberOf(whole) ?? numberedKey(whole) ?? afterExplanationLabel(whole);
    const named = opening !== undefined || waiting.length - filled === 1 ? [] : groupsIn(whole);
    const afterName = named.length === 1 ? afterGroup(whole) : undefined;
    if (afterName || named.length > 1) [groups, lastNumber] = [named, firstNumber - 1];
    if (named.length > 1 || afterName?.text === '') continue;

    const line = withoutSectionLabel(afterName ?? whole);
    const { row, text } = line;
    const add = (number: number, typed: string) => {
      const key = typed.replace(POINTS, '').trim();
      const keys = LETTER_COLUMNS.test(key) || (groups.length > 1 && isLetterRun(key)) ? cellsOf(key) : [key];
      keys.forEach((each, at) => {
        const group = keys.length === groups.length ? groups[at] : undefined;
        entries.push({ row, number, group, key: each, explanation: [] });
      });
      lastNumber = number;
    };
    const [numbers, numbered, explanation] = [numbersOf(text), numberOf(line), afterExplanationLabel(line)];
    const labelled = numberedKey(line);
    const values = text.replace(ROW_LABEL, '');
    if (filled === waiting.length) [waiting, filled] = [[], 0];

    if (explanation !== undefined) entries.at(-1)?.explanation.push(text.slice(explanation));
    else if (labelled) add(labelled.number, labelled.key);
    else if (numbers && (waiting.length === 0 || (filled === 0 && numbers[0] === (waiting.at(-1) ?? 0) + 1))) {
      for (const number of numbers) waiting.push(number);
      columns = waiting;
    } else if (isKeyPairs(text, 1)) {
      for (const [, number, key = ''] of text.matchAll(PAIR)) add(Number(number), key);
    } else if (waiting.length > 0 && !/^\d+[-.)]\s/.test(text)) {
      const cells = waiting.length - filled === 1 ? [values] : cellsOf(values);
      // With a cell missing, the others could be under the wrong numbers.
      if (cells.length > 1 && cells.length !== waiting.length - filled) filled = waiting.length;
      else for (const cell of cells) add(waiting[filled++] ?? 0, cell);
    } else if (numbered) {
      filled = waiting.length;
      const rest = line.folded.slice(numbered.end).trimStart();
      const label = afterKeyLabel({ ...line, folded: rest });
      const start = label === undefined ? numbered.end : text.length - rest.length + label;
      for (const [number, key] of writtenAnswers(text.slice(start), numbered.number)) {
        if (key === '') waiting.push(number);
        else add(number, key);
      }
    } else if (isLetterRun(values)) {
      const letters = lettersOf(values);
      if (columns.length < 2) for (const letter of letters) add(lastNumber + 1, letter);
      else if (letters.length === columns.length) columns.forEach((number, at) => add(number, letters[at] ?? ''));
    }
  }
  return entries;
}
