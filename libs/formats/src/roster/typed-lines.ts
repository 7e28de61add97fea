import { cleanLine } from '@teneffus/questions';
import type { Row } from '../table/workbook';
import { classOf } from './class-names';
import { isCategory } from './names';

const MAX_LINE_LENGTH = 300;
/** With only a space, as in `2 A Su Ak`, the letter may be an initial. */
const CLASS = /(?<![\p{L}\d])\d{1,2}(?:(?: ?[/-] ?)?\p{L}(?![\p{L}\d.'’])| \p{L}(?= \d))/u;
/** A date or a telephone number is one run, and so is no school number. */
const DIGITS = /\d+(?:[./*-]+\d+)*[.)]?/g;
const WORDS = /\p{L}[\p{L}\p{M}\uFFFD?.,'’-]*(?: \p{L}[\p{L}\p{M}\uFFFD?.,'’-]*)*/u;
const NUMBER_AFTER = /^[\s(:–-]*(\d{1,8})\)?(?: \p{L}+)?$/u;
const CAN_BE_NUMBER = /^\d{1,8}[.)]?$/;

/** The gender that follows a name in a list copied from a PDF. A second word may be a surname, such as Erkek. */
function withoutCategories(name: string): string {
  const words = name.split(' ');
  const end = words.findIndex((word, at) => at > 1 && isCategory(word));
  return words.slice(0, end < 0 ? undefined : end).join(' ');
}

/** Cuts `3. 5/A 017 Ali Işık Erkek` into a class, up to two numbers and a name. The rest of the line is dropped. */
export function splitLine({ number, cells }: Row): Row {
  const whole = cleanLine(cells.join(' ').slice(0, MAX_LINE_LENGTH));
  const [mention = ''] = CLASS.exec(whole) ?? [];
  const schoolClass = classOf(mention)?.name ?? '';
  const line = schoolClass ? whole.replace(mention, ' ').trim() : whole;
  const words = WORDS.exec(line);
  const name = words?.[0] ?? '';
  const start = words?.index ?? line.length;
  const before = (line.slice(0, start).match(DIGITS) ?? []).filter((digits) => CAN_BE_NUMBER.test(digits));
  const after = NUMBER_AFTER.exec(line.slice(start + name.length).trim())?.[1];
  const [first = '', second = ''] = [...before, ...(after ? [after] : [])];
  return { number, cells: [schoolClass, first, second, withoutCategories(name)] };
}
