import { MAX_COLUMNS } from '../limits';
import { isNumbering } from '../table/column-profile';
import { splitRecords, type Field } from './records';

const SAMPLE_RECORDS = 200;
/** The less a character occurs in sentences, the surer it is a delimiter. */
const WEIGHTS = { '\t': 1, '|': 0.97, ';': 0.95, ',': 0.9, '#': 0.8, '~': 0.8 };
/** These part the cells of a test. Between two texts they are for the reader of cards. */
const ONLY_IN_TESTS = ['#', '~'];

export interface DelimiterStyle {
  delimiter: string;
  /** About 0 to 1. */
  score: number;
  /** How many fields the first record has, when it is of the file's tight kind: `a,b` and not `a, b`. */
  tightWidth?: number;
}

/** What is left of that where a space follows it, as it does in a sentence. */
const PROSE_WEIGHTS: Partial<Record<string, number>> = { ';': 0.75, ',': 0.6 };

/** `1,5 + 2 = 3,5` and `2,5 + 1 kaçtır? 3,5` have only decimal commas. */
const SUM = /^(\d+[.)] )?\d+(,\d+)?( ?[-+−x×*·:÷/] ?\d+(,\d+)?){1,9} ?= ?-?\d+(,\d+)?$/;
const ENDS_IN_NUMBER = /\? -?\d+(,\d+)?$/;
const hasOnlyDecimals = (line: string) => SUM.test(line) || (ENDS_IN_NUMBER.test(line) && !/\D,|,\D/.test(line));

const inSentences = (delimiter: string) => delimiter in PROSE_WEIGHTS;
const followsSpace = (field: Field, at: number) => at > 0 && !field.quoted && /^ +\S/.test(field.text);
const hasLoneQuote = ({ text, quoted }: Field) => !quoted && text.split('"').length % 2 === 0;

/** Undoes the cuts at punctuation that a space follows, as in an unquoted `red, sweet fruit`. */
export function rejoinSentences(fields: readonly Field[], delimiter: string): Field[] {
  const joined: Field[] = [];
  fields.forEach((field, at) => {
    const before = followsSpace(field, at) ? joined.pop() : undefined;
    joined.push(before ? { text: before.text + delimiter + field.text, quoted: false } : field);
  });
  return joined;
}

function sampleOf(text: string, delimiter: string): Field[][] {
  const sample: Field[][] = [];
  for (const { fields } of splitRecords(text, delimiter, MAX_COLUMNS)) {
    if (fields.some((field) => field.text.trim() !== '')) sample.push(fields);
    if (sample.length === SAMPLE_RECORDS) break;
  }
  return sample;
}

function recordScore(fields: Field[], delimiter: string): number {
  if (fields.length < 2) return 0;
  if (
    delimiter === ',' &&
    hasOnlyDecimals(
      fields
        .map(({ text }) => text)
        .join(',')
        .trim(),
    )
  )
    return 0;
  const texts = fields.map((field) => field.text.trim()).filter((text) => text !== '');
  if (ONLY_IN_TESTS.includes(delimiter) && texts.length < 4) return 0;
  // A word processor puts a tab after a list's number or bullet.
  const [first = ''] = texts;
  const listMark = delimiter === '\t' && texts.length === 2 && isNumbering(first) && !/\d$/.test(first);
  if (listMark) return 0.3;
  const prose = inSentences(delimiter) && rejoinSentences(fields, delimiter).length === 1;
  return (
    (texts.length < 2 ? 0.6 : 1) * (prose ? (PROSE_WEIGHTS[delimiter] ?? 1) : 1) * (fields.some(hasLoneQuote) ? 0.7 : 1)
  );
}

export function styleOf(text: string, delimiter: string): DelimiterStyle {
  const sample = sampleOf(text, delimiter);
  const tight = sample.map((fields) => (inSentences(delimiter) ? rejoinSentences(fields, delimiter) : fields));
  const first = sample.findIndex((fields) => {
    const [, ...later] = fields.filter(({ text }) => text.trim() !== '');
    // A quote must follow the delimiter at once, even in a file that has a space after every other.
    return later.some(({ text, quoted }) => !quoted && !text.startsWith(' '));
  });
  const [width = 0, looseWidth = 0] = [tight[first]?.length, sample[first]?.length];
  // In a file with a space after each delimiter, one that lacks it is a slip and not the rule.
  const isSlip = 2 * width < looseWidth && sample.slice(0, first).some((fields) => fields.length === looseWidth);
  const tightWidth = first < 0 || isSlip ? undefined : width;
  const scores = sample.map((fields) => recordScore(fields, delimiter));
  const mean = scores.reduce((sum, score) => sum + score, 0) / (scores.length || 1);
  // A first line is usually a header or a padded title, which holds the delimiter and little other punctuation.
  const opening = (tight[0]?.length ?? 0) > 1 ? 0.1 : 0;
  return { delimiter, score: mean + opening * mean, tightWidth };
}

export function detectDelimiter(text: string): DelimiterStyle {
  return Object.entries(WEIGHTS)
    .map(([delimiter, weight]) => {
      const style = styleOf(text, delimiter);
      return { ...style, score: style.score * weight };
    })
    .reduce((best, style) => (style.score > best.score ? style : best));
}
