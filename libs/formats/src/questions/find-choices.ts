// Finds a test's columns by what they hold, where no header names them.
import { cleanLine, MAX_CHOICES, MIN_CHOICES } from '@teneffus/questions';
import { profileColumns, sampleOf, type ColumnProfile } from '../table/column-profile';
import { cellAt, isFullRow, type Row } from '../table/workbook';
import { choicesIn, withoutLabels } from './choice-cells';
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
/** Cells this long on average are more than a label or a word. */
const PHRASE_LENGTH = 12;

const shareOf = (rows: readonly Row[], holds: (row: Row) => boolean) => rows.filter(holds).length / (rows.length || 1);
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

/** The one that asks, or else the first that holds varied phrases. */
function findPrompt(rows: Row[], profiles: ColumnProfile[]): ColumnProfile | undefined {
  const texts = profiles.filter(({ filled, numeric, distinct }) => filled > 0.5 && numeric < 0.5 && distinct > 0.5);
  const asking = texts.find(({ column }) => askingShare(rows, column) > 0.3);
  return asking ?? texts.find(({ meanLength }) => meanLength > PHRASE_LENGTH) ?? texts[0];
}

/** Choices stand side by side and are alike. A time, a level or a category next to them is not one. */
function alikeColumns(rows: Row[], profiles: ColumnProfile[]): number[] {
  const isConstant = ({ distinct, filled }: ColumnProfile) =>
    rows.length > 4 && filled > 0.5 && distinct * filled < 0.25;
  const start = profiles.every(isConstant) ? 0 : profiles.findIndex((profile) => !isConstant(profile));
  const [first, ...rest] = profiles.slice(start);
  if (!first) return [];
  const end = rest.findIndex(
    (profile) =>
      (isConstant(profile) && !isConstant(first)) ||
      (profile.numeric === 1 && profile.filled > 0.5 && first.numeric < 0.5) ||
      profile.meanLength > 4 * first.meanLength + PHRASE_LENGTH,
  );
  return [first, ...(end < 0 ? rest : rest.slice(0, end))].map(({ column }) => column);
}

export function findTestColumns(all: readonly Row[]): TestColumns | undefined {
  const rows = sampleOf(all.filter(isFullRow), SAMPLE_ROWS);
  const profiles = profileColumns(rows);
  const promptColumn = findPrompt(rows, profiles)?.column;
  if (promptColumn === undefined || profiles.length <= MIN_CHOICES + 1) return undefined;
  const before = profiles.filter(({ column }) => column < promptColumn).slice(-2);
  const after = profiles.filter(({ column }) => column > promptColumn).slice(0, MAX_CHOICES + 3);
  const asks = askingShare(rows, promptColumn) > 0.3;

  // The key follows the choices, or comes just before them, or before the question.
  const arrangements = [
    ...after.map((key, at) => ({ key, around: at === 0 ? after.slice(1) : after.slice(0, at) })),
    ...before.map((key) => ({ key, around: after })),
  ].map(({ key, around }) => {
    const choiceColumns = alikeColumns(rows, around);
    return { answerColumn: key.column, choiceColumns, ...keyFit(rows, key.column, choiceColumns) };
  });
  const [best] = arrangements
    .filter(({ choiceColumns: { length }, share }) => length >= MIN_CHOICES && share >= LEAST_FIT)
    .filter(({ kind, choiceColumns, answerColumn }) =>
      kind === 'number' ? answerColumn > promptColumn && (asks || choiceColumns.length > 2) : true,
    )
    .sort((a, b) => b.score - a.score || b.choiceColumns.length - a.choiceColumns.length);
  if (best) return { promptColumn, choiceColumns: best.choiceColumns, answerColumn: best.answerColumn };

  // A test with no key must not pass for a word list, with one of its choices for the word.
  const choiceColumns = alikeColumns(rows, after);
  const isTest =
    asks && after.filter(({ column, filled }) => choiceColumns.includes(column) && filled > 0.8).length > 2;
  return isTest ? { promptColumn, choiceColumns, answerColumn: null } : undefined;
}
