import { cleanLine } from '@teneffus/questions';
import { MAX_COLUMNS } from '../limits';
import { sampleOf } from '../table/column-profile';
import { cellAt, type Row } from '../table/workbook';
import { letterOf } from './keys';

const LABEL = /^\(?(?:([a-h])\s?(\)|[.:-]\s|\.)|([1-8])(\)))\s*(?=\S)/i;
const RIGHT_SIGN = String.raw`\*{1,2}|[✓✔✅☑]\uFE0F?|[([](?:do[gğ]ru(?: cevap)?|correct(?: answer)?|[x*✓✔])[)\]]`;
const RIGHT_MARK = new RegExp(`^(?:${RIGHT_SIGN}) ?| ?(?:${RIGHT_SIGN})$`, 'giu');
const LEAST_MARKED_SHARE = 0.6;
/** An item of a list as Python or JSON writes it. */
const LIST_ITEM = /\s?(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|(-?[\d.]+))\s?(?:,|$)/gy;
const BEFORE_LABEL = /\s(?=\(?[a-h]\)\s?\S)|\n(?=[a-h][.:-] )/i;
const LIST_SEPARATORS = ['\n', /\s(?=\(?[B-Hb-h]\)\s?\S)/, '|', ';', ', ', ','];

function bracketedList(cell: string): string[] | undefined {
  const inner = /^\[(.+)\]$/s.exec(cell)?.[1] ?? '';
  const items = Array.from(inner.replace(/\s+/g, ' ').matchAll(LIST_ITEM));
  const isWhole = items.at(-1)?.[0].endsWith(',') === false;
  return isWhole
    ? items.map((item) =>
        item
          .slice(1)
          .join('')
          .replace(/\\(["'\\])/g, '$1'),
      )
    : undefined;
}

function splitList(cell: string): string[] {
  const lists = LIST_SEPARATORS.map((separator) => cell.split(separator, MAX_COLUMNS));
  return bracketedList(cell)?.slice(0, MAX_COLUMNS) ?? lists.find(({ length }) => length > 1) ?? [cell];
}

/** A row's choices, with an empty text for an empty cell. A lone column lists several, as does `listColumn`. */
export function choicesIn(row: Row, columns: readonly number[], listColumn?: number): string[] {
  const isList = (column: number) => columns.length === 1 || column === listColumn;
  return columns
    .flatMap((column) => (isList(column) ? splitList(cellAt(row, column)) : cellAt(row, column)))
    .map(cleanLine);
}

/** Takes `A)`, `B)`… off choices that all have theirs. "A. Einstein" and "B. Franklin" alone are names. */
export function withoutLabels(choices: string[]): string[] {
  const labels = choices.flatMap((choice, at) => (choice === '' ? [] : { at, match: LABEL.exec(choice) }));
  const isLabelled = labels.every(
    ({ at, match }) =>
      match?.[3] === String(at + 1) ||
      (match?.[1]?.toUpperCase() === letterOf(at) && (match[2] === ')' || labels.length > 2)),
  );
  return isLabelled && labels.length > 1 ? choices.map((choice) => choice.replace(LABEL, '')) : choices;
}

/** A question that has its lettered choices in its own cell, after it. */
export function inlineChoices(text: string): { prompt: string; choices: string[] } | undefined {
  const [prompt = '', ...rest] = text.split(BEFORE_LABEL, MAX_COLUMNS);
  const choices = rest.map(cleanLine);
  return withoutLabels(choices)[0] === choices[0] ? undefined : { prompt, choices };
}

/** Empties the last choices where a dash stands for "none". Among other signs or numbers, it is a minus. */
export function withoutDashes(choices: string[]): string[] {
  const end = choices.map((choice) => /^[-–—]{0,3}$/.test(choice)).lastIndexOf(false) + 1;
  const areWords = end > 1 && choices.slice(0, end).every((choice) => /\p{L}/u.test(choice));
  return areWords ? choices.map((choice, at) => (at < end ? choice : '')) : choices;
}

/** Takes the mark off a right choice, as in `*Ankara` or `Ankara ✓`. */
export const withoutMark = (choice: string): string => choice.replace(RIGHT_MARK, '') || choice;

export function markedPlaces(choices: string[]): number[] {
  const places = choices.flatMap((choice, place) => (choices.includes(withoutMark(choice)) ? [] : place));
  // A star before every choice is a bullet.
  return places.length < choices.filter(Boolean).length ? places : [];
}

/** Whether marking is the table's habit. A star in only a few rows belongs to its text, as in `*ptr`. */
export function marksKeys(rows: readonly Row[], columns: readonly number[]): boolean {
  const lists = sampleOf(rows)
    .map((row) => choicesIn(row, columns))
    .filter((choices) => choices.filter(Boolean).length > 1);
  return lists.filter((choices) => markedPlaces(choices).length > 0).length > LEAST_MARKED_SHARE * lists.length;
}
