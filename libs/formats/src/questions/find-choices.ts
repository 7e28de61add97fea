// Finds a test's columns by what they hold, where no header names them.
import { cleanLine, MAX_CHOICES, MIN_CHOICES } from '@teneffus/questions';
import { PHRASE_LENGTH, profileColumns, sampleOf, shareOf, type ColumnProfile } from '../table/column-profile';
import { cellAt, isFullRow, type Row } from '../table/workbook';
import { alikeColumns } from './alike-columns';
import { choicesIn, marksKeys, withoutLabels } from './choice-cells';
import { readingsOf } from './keys';

export interface TestColumns {
  promptColumn: number;
  choiceColumns: number[];
  answerColumn: number | null;
}

const SAMPLE_ROWS = 40;
const LEAST_FIT = 0.6;
/** A digit may as well be a level or the points, so it is the weakest sign of a key. */
const WEIGHTS = { letter: 1, text: 0.95, number: 0.9 };

const USUAL_CHOICES = 4;

const askingShare = (rows: readonly Row[], column: number) =>
  shareOf(rows, (row) => /\?|_{3}|\.{3}|…/.test(cellAt(row, column)));

/** How well a column's cells name these choices: in the way that fits best, and in any way. */
export function keyFit(rows: readonly Row[], keyColumn: number, choiceColumns: readonly number[]) {
  const counts = { letter: 0, number: 0, text: 0, any: 0, places: 0 };
  const offered = sampleOf(
    rows.filter((row) => choiceColumns.some((column) => cellAt(row, column))),
    SAMPLE_ROWS,
  );
  for (const row of offered) {
    const [key, choices] = [cleanLine(cellAt(row, keyColumn)), withoutLabels(choicesIn(row, choiceColumns))];
    const { kind, byPlace, byText } = readingsOf(key, choices, key === '0' ? 0 : 1);
    if (kind) counts.places++;
    if (kind && byPlace) counts[kind]++;
    if (byText) counts.text++;
    if (byPlace ?? byText) counts.any++;
  }
  const kind = (['letter', 'text', 'number'] as const).reduce((a, b) => (counts[b] > counts[a] ? b : a));
  const size = offered.length || 1;
  return {
    kind,
    share: counts.any / size,
    score: (WEIGHTS[kind] * counts.any) / size,
    placeShare: counts.places / size,
  };
}

/** The one of these columns that holds the keys. */
export function findKeyColumn(rows: Row[], columns: number[], choiceColumns: number[]): number | undefined {
  const fits = columns.map((column) => ({ column, ...keyFit(rows, column, choiceColumns) }));
  return fits.filter(({ share }) => share >= LEAST_FIT).sort((a, b) => b.score - a.score)[0]?.column;
}

/** Where the right choices are marked in their cells, the key column is an empty one after the table, to type in. */
export function markedKeyColumn(rows: readonly Row[], choiceColumns: number[], leastColumn = 0): number | undefined {
  if (!marksKeys(rows, choiceColumns)) return undefined;
  return rows.reduce((width, { cells }) => Math.max(width, cells.length), leastColumn);
}

/** Keys change from row to row, where levels come in runs. */
const changesIn = (rows: Row[], column: number) =>
  shareOf(rows, (row) => cellAt(row, column) !== cellAt(rows[rows.indexOf(row) - 1], column));

/** The one that asks, or else the first that holds varied phrases. */
function findPrompt(rows: Row[], profiles: ColumnProfile[]): ColumnProfile | undefined {
  const texts = profiles.filter(({ filled, numeric, distinct }) => filled > 0.5 && numeric < 0.5 && distinct > 0.5);
  const asking = texts.find(({ column }) => askingShare(rows, column) > 0.3);
  return asking ?? texts.find(({ meanLength }) => meanLength > PHRASE_LENGTH) ?? texts[0];
}

/** Adds the choices before the key that so few rows have that the sample showed none. */
function withRareChoices(all: readonly Row[], sample: Row[], columns: number[], keyColumn: number): number[] {
  const next = Math.max(...columns) + 1;
  const isIn = (rows: readonly Row[]) => rows.some((row) => cellAt(row, next));
  const isRare = next < keyColumn && columns.length < MAX_CHOICES && !isIn(sample) && isIn(all);
  return isRare ? withRareChoices(all, sample, [...columns, next], keyColumn) : columns;
}

export function findTestColumns(all: readonly Row[]): TestColumns | undefined {
  const rows = sampleOf(all.filter(isFullRow), SAMPLE_ROWS);
  const profiles = profileColumns(rows);
  const prompt = findPrompt(rows, profiles);
  if (!prompt || profiles.length <= MIN_CHOICES) return undefined;
  const promptColumn = prompt.column;
  const before = profiles.filter(({ column }) => column < promptColumn).slice(-2);
  const after = profiles.filter(({ column }) => column > promptColumn).slice(0, MAX_CHOICES + 3);
  const asks = askingShare(rows, promptColumn) > 0.3;

  const offered = alikeColumns(rows, after);
  const markedKey = offered.length < MIN_CHOICES ? undefined : markedKeyColumn(all, offered);
  if (markedKey !== undefined)
    return { promptColumn, choiceColumns: withRareChoices(all, rows, offered, markedKey), answerColumn: markedKey };

  // The key follows the choices, or comes just before them, or before the question.
  const arrangements = [
    ...after.map((key, at) => ({ key, around: at === 0 ? after.slice(1) : after.slice(0, at) })),
    ...before.map((key) => ({ key, around: after })),
  ].map(({ key, around }) => {
    const fitOf = (choiceColumns: number[]) => ({
      answerColumn: key.column,
      choiceColumns,
      ...keyFit(rows, key.column, choiceColumns),
    });
    const alike = fitOf(alikeColumns(rows, around));
    // A last choice that is always "None of these" looks like a category, until a key names it.
    const longer = fitOf(around.slice(0, alike.choiceColumns.length + 1).map(({ column }) => column));
    return longer.kind === 'letter' && longer.share > alike.share ? longer : alike;
  });
  const offersSeveral = (columns: number[]) =>
    columns.length >= MIN_CHOICES || (asks && shareOf(rows, (row) => choicesIn(row, columns).length > 2) >= LEAST_FIT);
  // Among digits, the last choice may pass for the key and the level after the key may too.
  const merit = ({ kind, choiceColumns: { length }, answerColumn }: (typeof arrangements)[number]) =>
    kind === 'number' ? Number(changesIn(rows, answerColumn) > 0.5) / 2 - Math.abs(length - USUAL_CHOICES) : length;
  const [best] = arrangements
    .filter(({ choiceColumns, share }) => share >= LEAST_FIT && offersSeveral(choiceColumns))
    .filter(({ kind, choiceColumns, answerColumn }) =>
      kind === 'number' ? answerColumn > promptColumn && (asks || choiceColumns.length > 2) : true,
    )
    .sort((a, b) => b.score - a.score || merit(b) - merit(a));
  if (best) {
    const { choiceColumns, answerColumn } = best;
    return { promptColumn, choiceColumns: withRareChoices(all, rows, choiceColumns, answerColumn), answerColumn };
  }

  // A test with no key must not pass for a word list, with one of its choices for the word.
  const full = after.filter(({ column, filled }) => offered.includes(column) && filled > 0.8);
  const isTest = asks
    ? full.length > 2
    : full.length > 3 && full.every(({ meanLength }) => meanLength < prompt.meanLength / 1.5);
  return isTest ? { promptColumn, choiceColumns: offered, answerColumn: null } : undefined;
}
