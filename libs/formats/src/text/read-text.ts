import { MAX_COLUMNS } from '../limits';
import { RowBudget } from '../table/row-budget';
import type { FileFormat, Row, Sheet } from '../table/workbook';
import { readAnki } from './anki';
import { withAnswersBeside } from './answered-lines';
import { readCards } from './cards';
import { detectDelimiter, rejoinSentences, styleOf, type DelimiterStyle } from './delimiter';
import { unguardCell } from './formula-guard';
import { withoutMarkdown } from './markdown';
import { withKeysAligned } from './ragged-keys';
import { splitRecords } from './records';
import { detectPairStyle, linesOf, type PairStyle } from './typed-list';

const SAMPLE_CHARACTERS = 65_536;
const SAMPLE_LINES = 200;
/** Below this score, the separators in a text are only its punctuation. */
const LEAST_SCORE = 0.25;
/** A column of cells must be split more surely than that. */
const LEAST_COLUMN_SCORE = 0.45;
const CONTENT = /[^\s,;|]/;
const DECLARED_DELIMITER = /^"?sep=([^\r\n])"?[,;\t]*(?=[\r\n])/i;
const FORMATS: Record<string, FileFormat> = { ',': 'csv', ';': 'csv', '\t': 'tsv' };

/** Lines that may be `pairs` are also cut as cards and as `word - clue`. `records` are cut only at a delimiter. */
export type LineKind = 'pairs' | 'records';

function detectStyle(text: string, kind: LineKind): DelimiterStyle | PairStyle {
  const start = Math.max(0, text.search(CONTENT) - MAX_COLUMNS);
  const sample = text.slice(start, start + SAMPLE_CHARACTERS);
  if (kind === 'records') return detectDelimiter(sample);
  const lines = Array.from(linesOf(sample), ({ cells }) => cells.join('')).slice(0, SAMPLE_LINES);
  const [delimited, pairs] = [detectDelimiter(sample), detectPairStyle(lines)];
  return delimited.score >= pairs.score ? delimited : pairs;
}

function* delimitedRows(text: string, { delimiter, tightWidth }: DelimiterStyle): Generator<Row> {
  for (const { line, fields } of splitRecords(text, delimiter, MAX_COLUMNS)) {
    if (fields.every((field) => field.text === '')) continue;
    const joined = fields.length > (tightWidth ?? Infinity) ? rejoinSentences(fields, delimiter) : fields;
    const kept = joined.length === tightWidth ? joined : fields;
    const cells = kept.map((field) => unguardCell(field.text.trim()));
    yield { number: line, cells, ...(kept.length < fields.length && { isRejoined: true }) };
  }
}

function* pairRows(text: string, style: PairStyle): Generator<Row> {
  for (const { number, cells } of linesOf(text)) yield { number, cells: style.split(cells.join('')) };
}

function admitted(rows: Iterable<Row>): Row[] {
  const budget = new RowBudget();
  const kept: Row[] = [];
  for (const row of rows) {
    const trimmed = budget.admit(row);
    if (trimmed) kept.push(trimmed);
  }
  return kept;
}

export function readText(
  source: string,
  kind: LineKind,
): { format: FileFormat } & Pick<Sheet, 'rows' | 'delimiter' | 'cards'> {
  const whole = source.replace(/^\uFEFF+/, '');
  const anki = readAnki(whole);
  if (anki) return { format: 'text', cards: anki.deck, rows: admitted(anki.rows) };

  const unmarked = withoutMarkdown(whole);
  const declared = DECLARED_DELIMITER.exec(unmarked)?.[1];
  const text = unmarked.replace(DECLARED_DELIMITER, '');
  if (!CONTENT.test(text)) return { format: 'text', rows: [] };
  const style = declared ? styleOf(text.slice(0, SAMPLE_CHARACTERS), declared) : detectStyle(text, kind);
  const cards = declared || kind === 'records' ? undefined : readCards(text, style.score);
  if (cards) return { format: 'text', cards: { tool: 'quizlet' }, rows: admitted(cards) };

  if (!declared && style.score < LEAST_SCORE) {
    const lines = 'delimiter' in style && style.score === 0 ? delimitedRows(text, style) : linesOf(text);
    return { format: 'text', rows: withAnswersBeside(admitted(lines)) };
  }
  if ('split' in style) return { format: 'text', rows: admitted(pairRows(text, style)) };
  const sample = Array.from(delimitedRows(text.slice(0, SAMPLE_CHARACTERS), style)).slice(0, SAMPLE_LINES);
  const rows = delimitedRows(text, style);
  return {
    format: FORMATS[style.delimiter] ?? 'text',
    delimiter: style.delimiter,
    rows: admitted(kind === 'records' ? rows : withKeysAligned(rows, sample, style.delimiter)),
  };
}

/** A CSV that Excel opened with the wrong separator, or a pasted list, has each whole line in one cell. */
export function splitSingleColumn(sheet: Sheet, kind: LineKind): Sheet {
  const width = sheet.rows[0]?.cells.length ?? 0;
  const single = ({ cells, marks }: Row) => !marks && cells.length === width && cells.slice(0, -1).join('') === '';
  if (sheet.cards || !sheet.rows.every(single)) return sheet;

  const lineOf = ({ cells }: Row) => cells.join('').replace(/[\r\n]+/g, ' ');
  const style = detectStyle(sheet.rows.slice(0, SAMPLE_LINES).map(lineOf).join('\n'), kind);
  if (style.score < LEAST_COLUMN_SCORE) return sheet;
  const split = (row: Row): Row[] =>
    Array.from('split' in style ? pairRows(lineOf(row), style) : delimitedRows(lineOf(row), style), ({ cells }) => ({
      number: row.number,
      cells,
    }));
  const delimiter = 'delimiter' in style ? style.delimiter : undefined;
  return { ...sheet, delimiter, rows: admitted(sheet.rows.flatMap(split)) };
}
